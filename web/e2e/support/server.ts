import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stderr } from "node:process";

export const program = process.env.INQUEST ?? resolve(import.meta.dirname, "../../../build/test/inquest");

/** The real program, on loopback, with folders of its own. */
export class Server {
  private readonly folder = mkdtempSync(join(tmpdir(), "inquest-"));
  readonly content = join(this.folder, "content");
  readonly data = join(this.folder, "data");
  private process: ChildProcess | undefined;
  port = 0;
  /** All that it has printed. */
  output = "";

  get url() {
    return `http://inquest.test:${this.port}`;
  }

  async start(more: string[] = []) {
    mkdirSync(this.content, { recursive: true });
    const flags = ["--port", `${this.port}`, "--data", this.data, "--content", this.content];
    const process = spawn(program, ["serve", ...flags, ...more], { stdio: ["ignore", "pipe", "pipe"] });
    process.stderr.pipe(stderr, { end: false });
    for (const stream of [process.stdout, process.stderr]) stream.on("data", (text) => (this.output += text));
    this.process = process;
    const [greeting] = await Promise.race([once(process.stdout, "data"), once(process, "exit")]);
    this.port = Number(`${greeting}`.match(/localhost:(\d+)/)?.[1]);
    if (!this.port) throw new Error(`The server did not start: ${greeting}`);
  }

  /** Makes a host key with the command. */
  hostKey() {
    return execFileSync(program, ["host-key", "--data", this.data], {
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  /** Gives the exit status, if it exited by itself. */
  async kill(signal: NodeJS.Signals = "SIGKILL") {
    if (this.process?.kill(signal)) await once(this.process, "exit");
    return this.process?.exitCode;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
