// The WebAssembly module as an object. src/browser/wasm/exports.cpp is the other side.

import createModule, { type Module } from "#engine";

const kinds = ["block", "json", "file", "message", "closed"] as const;
export type Output = {
  kind: (typeof kinds)[number];
  id: number;
  status: number;
  bytes: Uint8Array<ArrayBuffer>;
};

const dataFolder = "/data";

export class Engine {
  private constructor(private readonly module: Module) {}

  static async start(compiled: WebAssembly.Module, database: Uint8Array): Promise<Engine> {
    const module = await new Promise<Module>((resolve, reject) => {
      createModule({
        instantiateWasm: (imports, ready) =>
          void WebAssembly.instantiate(compiled, imports).then(ready, reject),
      }).then(resolve, reject);
    });
    module.FS.mkdir(dataFolder);
    module.FS.writeFile(`${dataFolder}/inquest.db`, database);
    const fault = module.ccall<string>("inquest_start", "string", ["string"], [dataFolder]);
    if (fault) throw new Error(`The saved games cannot be opened: ${fault}.`);
    return new Engine(module);
  }

  request(id: number, path: string, body?: Uint8Array) {
    if (body) this.hand(body);
    this.module.ccall(
      "inquest_request",
      null,
      ["number", "string", "boolean"],
      [id, path, body !== undefined],
    );
  }

  receive(channel: number, text: string) {
    this.hand(new TextEncoder().encode(text));
    this.call("receive", channel);
  }

  close(channel: number) {
    this.call("close", channel);
  }

  run(): Output[] {
    return Array.from({ length: this.call("run") }, (_, place) => {
      const fields = this.call("output", place) / 4;
      const [kind = 0, id = 0, status = 0, start = 0, length = 0] = this.module.HEAP32.subarray(
        fields,
        fields + 5,
      );
      return {
        kind: kinds[kind] ?? "closed",
        id,
        status,
        bytes: this.module.HEAPU8.slice(start, start + length),
      };
    });
  }

  /** In milliseconds, and undefined if nothing is waiting. */
  idleTime(): number | undefined {
    const time = this.call("idle_time");
    return time < 0 ? undefined : time;
  }

  private call(name: string, ...numbers: number[]) {
    return this.module.ccall<number>(
      `inquest_${name}`,
      "number",
      numbers.map(() => "number"),
      numbers,
    );
  }

  /** The heap may grow, so it is looked at only once the space has been made. */
  private hand(bytes: Uint8Array) {
    const address = this.call("input", bytes.length);
    this.module.HEAPU8.set(bytes, address);
  }
}
