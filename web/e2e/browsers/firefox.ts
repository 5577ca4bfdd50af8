import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";
import { type Browser, callOf, mouseThrough, stop } from "./browser";

const preferences = {
  "network.dns.localDomains": "inquest.test",
  "network.proxy.type": 0,
  "dom.ipc.processPrelaunch.enabled": false,
  "widget.gtk.overlay-scrollbars.enabled": true,
};

/** Firefox, driven through WebDriver BiDi. */
export async function launchFirefox(): Promise<Browser> {
  const profile = mkdtempSync(join(tmpdir(), "inquest-firefox-"));
  const lines = Object.entries(preferences).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const flags = [
    "--headless",
    "--no-remote",
    "--remote-debugging-port=0",
    "--profile",
    profile,
    "about:blank",
  ];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", flags, { stdio: ["ignore", "ignore", "pipe"] });
  const address = await new Promise<string>((resolve, reject) => {
    firefox.on("error", reject).on("exit", () => reject(new Error("Firefox did not start.")));
    createInterface(firefox.stderr).on("line", (line) => {
      const found = line.match(/BiDi listening on (\S+)/)?.[1];
      if (found) resolve(found);
    });
  });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  socket.on("message", (text) => {
    const reply = JSON.parse(`${text}`);
    socket.emit(`reply ${reply.id}`, reply);
  });

  let asked = 0;
  async function ask(method: string, params: object) {
    const id = ++asked;
    socket.send(JSON.stringify({ id, method, params }));
    const [{ result, error, message }] = await once(socket, `reply ${id}`);
    const fault = error ? message : result.exceptionDetails?.text;
    if (fault) throw new Error(`Firefox refused ${method}: ${fault}`);
    return result;
  }
  await ask("session.new", { capabilities: {} });
  const { context } = (await ask("browsingContext.getTree", {})).contexts[0];

  return {
    open: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    resize: (viewport) => ask("browsingContext.setViewport", { context, viewport }),
    async run(script, given) {
      const expression = `JSON.stringify(${callOf(script, given)} ?? null)`;
      const { result } = await ask("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: false,
      });
      return JSON.parse(result.value);
    },
    ...mouseThrough((actions) => ask("input.performActions", { context, actions })),
    screenshot: async () =>
      Buffer.from((await ask("browsingContext.captureScreenshot", { context })).data, "base64"),
    async close() {
      socket.terminate();
      await stop(firefox);
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}
