// Builds the page that the studio fills with the engine and a work: one script and one style sheet, both inside it.

import { createHash } from "node:crypto";
import { resolve } from "node:path";
import type { Plugin } from "vite";

const source = resolve(import.meta.dirname, "../src");

function pageOf(code: string, styles: string) {
  const script = code.replace(/<(\/script|!--)/gi, "\\x3C$1");
  const digest = createHash("sha256").update(script).digest("base64");
  // Nothing can run but this script, and nothing can be fetched.
  const policy =
    `default-src 'none'; script-src 'sha256-${digest}' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; ` +
    "img-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'";
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Inquest</title>
<style>${styles}</style>
<div id="root"><p>If the case does not open, save this file and open it in a recent browser.</p></div>
<script type="module">${script}</script>
`;
}

export const oneFile = (): Plugin => ({
  name: "one-file",
  config: () => ({
    publicDir: false,
    resolve: {
      alias: {
        "./network": resolve(source, "transport/local/oneFile/index.ts"),
        "./root": resolve(source, "transport/local/oneFile/root.ts"),
      },
    },
    build: {
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: { input: resolve(source, "oneFile.tsx"), output: { codeSplitting: false } },
    },
  }),
  generateBundle: {
    // Vite rewrites dynamic imports after the plugins of ordinary rank.
    order: "post",
    handler(_, bundle) {
      const files = Object.values(bundle);
      const code = files.flatMap((file) => (file.type === "chunk" ? file.code : [])).join("");
      const sheets = files.flatMap((file) =>
        file.type === "asset" && file.fileName.endsWith(".css") ? `${file.source}` : [],
      );
      // Every browser that runs the engine takes the smaller kind of font.
      const styles = sheets.join("").replace(/,\s*url\(data:font\/woff;[^)]*\)\s*format\("woff"\)/g, "");
      this.emitFile({ type: "asset", fileName: "one-file.txt", source: pageOf(code, styles) });
    },
  },
});
