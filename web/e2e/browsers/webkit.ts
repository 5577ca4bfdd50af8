import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "../support/recipes";
import { type Browser, callOf, mouseThrough, stop } from "./browser";

/** WebKitGTK, on a screen of its own, driven through WebDriver. */
export async function launchWebKit(): Promise<Browser> {
  const screen = spawn("Xvfb", "-displayfd 1 -screen 0 2000x1200x24 -nolisten tcp".split(" "), {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const settings = mkdtempSync(join(tmpdir(), "inquest-webkit-"));
  cpSync(join(import.meta.dirname, "gtk-3.0"), join(settings, "gtk-3.0"), { recursive: true });
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    env: {
      ...process.env,
      DISPLAY: `:${Number(display)}`,
      XDG_CONFIG_HOME: settings,
      GSETTINGS_BACKEND: "memory",
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      GIO_USE_PROXY_RESOLVER: "dummy",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });

  let session = "/session";
  async function ask(path: string, body?: object, method = body ? "POST" : "GET") {
    const reply = await fetch(`http://127.0.0.1:${port}${session}${path}`, {
      method,
      headers: body && { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  async function close() {
    await ask("", undefined, "DELETE").catch(() => undefined);
    await stop(driver);
    await stop(screen);
    rmSync(settings, { recursive: true, maxRetries: 5 });
  }
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ intervals: [50], timeout: 10_000 });
    session += `/${(await ask("", { capabilities: {} })).sessionId}`;
  } catch (error) {
    await close();
    throw error;
  }

  const run: Browser["run"] = (script, given) =>
    ask("/execute/sync", { script: `return ${callOf(script, given)}`, args: [] });
  const viewport = () => run(() => ({ width: innerWidth, height: innerHeight }), null);

  return {
    open: (url) => ask("/url", { url }),
    // WebDriver sizes the window, of which the toolbar takes a part.
    resize: (size) =>
      expect(async () => {
        const [outer, inner] = [await ask("/window/rect"), await viewport()];
        const width = size.width + outer.width - inner.width;
        await ask("/window/rect", { width, height: size.height + outer.height - inner.height });
        expect(await viewport()).toEqual(size);
      }).toPass({ intervals: [100], timeout: 10_000 }),
    run,
    ...mouseThrough((actions) => ask("/actions", { actions })),
    async screenshot() {
      // It waits for the next frame, which a page at rest never draws.
      await run(() => document.body.animate({ opacity: [0.99, 1] }, 2000).id, null);
      return Buffer.from(await ask("/screenshot"), "base64");
    },
    close,
  };
}
