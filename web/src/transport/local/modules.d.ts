/** The script that Emscripten writes beside the WebAssembly. web/plugins/site.ts says where both are. */
declare module "#engine" {
  export type Module = {
    ccall: <Result>(
      name: string,
      result: "number" | "string" | null,
      types: string[],
      values: unknown[],
    ) => Result;
    FS: { mkdir: (path: string) => void; writeFile: (path: string, bytes: Uint8Array) => void };
    HEAPU8: Uint8Array<ArrayBuffer>;
    HEAP32: Int32Array;
  };
  type Options = {
    instantiateWasm: (imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void) => void;
  };
  export default function createModule(options: Options): Promise<Module>;
}

declare module "#engine-wasm" {
  export const url: string;
  export const size: number;
}
