// Turns the client into the browser edition: with the engine, a manifest, and a service worker that knows every file.

import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { Plugin } from "vite";

const web = resolve(import.meta.dirname, "..");
const wasm = resolve(web, "../build/wasm/engine.small.wasm");

/** For the worker's own build too. */
export const engine = (): Plugin => ({
  name: "engine",
  enforce: "pre",
  resolveId: (id) => ({ "#engine": resolve(web, "../build/wasm/engine.js"), "#engine-wasm": "\0wasm" })[id],
  load: (id) =>
    id === "\0wasm"
      ? `export { default as url } from ${JSON.stringify(`${wasm}?url`)}; export const size = ${statSync(wasm).size};`
      : undefined,
  // Emscripten's script names the file from before it was made small, and a module of Node's. Neither is ever
  // loaded, and neither should be bundled.
  transform: (code, id) =>
    id.endsWith("/wasm/engine.js")
      ? code.replace(/new URL\(["']engine\.wasm["'], ?import\.meta\.url\)|require\(["']crypto["']\)/g, "({})")
      : undefined,
});

function writeServiceWorker(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    // Every browser that runs the engine takes the smaller kind of font.
    .filter((path) => !path.endsWith(".woff") && !path.endsWith("service-worker.js"))
    .sort()
    .map((path) => [
      relative(folder, path),
      `sha256-${createHash("sha256").update(readFileSync(path)).digest("base64")}`,
    ]);
  const version = createHash("sha256").update(`${files}`).digest("hex").slice(0, 16);
  const header = `const release = ${JSON.stringify({ version, files })};\n`;
  const script = join(folder, "service-worker.js");
  writeFileSync(script, header + readFileSync(script, "utf8"));
}

export const site = (): Plugin => ({
  name: "site",
  config: () => ({
    resolve: { alias: { "./network": resolve(web, "src/transport/local/index.ts") } },
    worker: { format: "es", plugins: () => [engine()] },
  }),
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "manifest", href: "app.webmanifest" }, injectTo: "head" },
    { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-512.png" }, injectTo: "head" },
  ],
  buildStart() {
    this.emitFile({
      type: "chunk",
      id: resolve(web, "site/service-worker.ts"),
      fileName: "service-worker.js",
    });
  },
  writeBundle({ dir = "" }) {
    cpSync(resolve(web, "site/public"), dir, { recursive: true });
    cpSync(resolve(web, "../build/one-file/one-file.txt"), join(dir, "one-file.txt"));
    appendFileSync(join(dir, "licences.txt"), readFileSync(resolve(web, "../build/wasm/notices.txt")));
    writeServiceWorker(dir);
  },
});
