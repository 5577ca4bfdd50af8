import react from "@vitejs/plugin-react";
import icons from "unplugin-icons/vite";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";
import { licences } from "./plugins/licences.ts";
import { cssFallbacks, targets } from "./plugins/oldBrowsers.ts";
import { oneFile } from "./plugins/oneFile.ts";
import { precompress } from "./plugins/precompress.ts";
import { engine, site } from "./plugins/site.ts";

const editions: Record<string, () => Plugin[]> = {
  site: () => [engine(), site()],
  "one-file": () => [engine(), oneFile()],
};

const server = "http://localhost:4747";

export default defineConfig(({ mode }) => ({
  // The client may be served under any path.
  base: "./",
  plugins: [react(), icons({ compiler: "raw" }), licences(), ...(editions[mode]?.() ?? [precompress()])],
  css: { postcss: { plugins: [cssFallbacks] } },
  build: {
    target: targets,
    // Fonts and pictures stay as files, which browsers cache.
    assetsInlineLimit: 0,
    // The studio is the largest part, and is loaded only when it is opened.
    chunkSizeWarningLimit: 700,
    // React Flow brings a "use no memo", which means nothing in a bundle.
    rolldownOptions: { checks: { moduleLevelDirective: false, bundlerTimings: false } },
  },
  server: {
    proxy: { "/api": { target: server }, "/art": { target: server }, "/ws": { target: server, ws: true } },
  },
  test: { include: ["src/**/*.test.ts"] },
}));
