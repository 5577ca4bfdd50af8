// The browser edition's budgets. bench/site runs this.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";
import { Site } from "../e2e/support/site";
import { box, goTo, pick, verdict } from "../e2e/support/studio";

const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, provide) => {
    const site = await new Site().start();
    await provide(site);
    site.remove();
  },
});

const assetOf = (site: Site, pattern: RegExp) =>
  `assets/${readdirSync(join(site.folder, "assets")).find((name) => pattern.test(name))}`;

function report(what: string, values: number[], unit: string, budget: number) {
  const sorted = values.toSorted((one, other) => one - other);
  const median = sorted[Math.floor(sorted.length / 2)] ?? Number.NaN;
  console.log(
    `${what}: ${median.toFixed(2)} ${unit} (median of ${values.length}, worst ${sorted.at(-1)?.toFixed(2)})`,
  );
  expect.soft(median, what).toBeLessThanOrEqual(budget);
}

type Said = { type: string; text?: string; bytes?: Uint8Array };
declare global {
  interface Window {
    /** The time spent inside the engine so far. */
    busy: number;
    order: (order: object) => void;
    next: (type: string) => Promise<Said>;
    post: (path: string, body: object) => Promise<{ code: string }>;
  }
}

/** Chromium throttles a page but not its workers, so the worker's own script is run in the page. */
async function runThrottled(page: Page, site: Site) {
  await page.goto(`${site.url}licences.txt`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(
    async (script) => {
      window.busy = 0;
      const instantiate = WebAssembly.instantiate;
      const timed = async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
        const { exports } = await instantiate(module, imports);
        const inquest_run = () => {
          const start = performance.now();
          const outputs = (exports.inquest_run as () => number)();
          window.busy += performance.now() - start;
          return outputs;
        };
        return { exports: { ...exports, inquest_run } };
      };
      Object.assign(WebAssembly, { instantiate: timed });
      let listener = (_said: Said) => {};
      Object.assign(window, { postMessage: (said: Said) => listener(said) });
      window.next = (type) =>
        new Promise((resolve) => (listener = (said) => said.type === type && resolve(said)));
      window.order = (data) => window.dispatchEvent(new MessageEvent("message", { data }));
      window.post = async (path, body) => {
        window.order({ type: "request", id: 1, path, body: new TextEncoder().encode(JSON.stringify(body)) });
        return JSON.parse(new TextDecoder().decode((await window.next("reply")).bytes));
      };
      await import(script);
    },
    site.url + assetOf(site, /^worker-/),
  );
}

const founder = { key: "k".repeat(32), host: { name: "Ann", avatar: "" } };

test("the engine's size", ({ site }) => {
  const bytes = gzipSync(readFileSync(join(site.folder, assetOf(site, /\.wasm$/))));
  report("WebAssembly, gzipped", [bytes.length / 1e6], "MB", 2.5);
});

test("a return visit", async ({ page, site }) => {
  await page.goto(site.url);
  await page.getByRole("region", { name: "Casefile" }).getByRole("button", { name: "Play alone" }).click();
  const playable = () => page.waitForFunction(() => document.querySelector("article") && performance.now());
  await playable();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.goOffline();
  const times: number[] = [];
  for (let visit = 0; visit < 9; visit++) {
    await page.reload();
    times.push(Number(await (await playable()).jsonValue()));
  }
  report("From opening the page to a game in play, offline", times, "ms", 1000);
});

test("Master's moves", async ({ page, site }) => {
  await runThrottled(page, site);
  const times = await page.evaluate(async (founder) => {
    const times: number[] = [];
    for (let channel = 1; channel <= 3; channel++) {
      const bots = ["A", "B", "C"].map((name) => ({ level: "master", name }));
      const { code } = await window.post("/api/rooms", { ...founder, game: "manor", bots, pace: "instant" });
      const requests = [
        { type: "enter", room: code, key: founder.key },
        { type: "set_bot", seat: 0, bot: { level: "master", name: "D" } },
        { type: "sit", member: 0 },
        { type: "start" },
      ];
      for (const [id, request] of requests.entries()) {
        window.order({ type: "message", channel, text: JSON.stringify({ id: `${id}`, request }) });
        await window.next("message");
      }
      for (let text = ""; !text.includes('"over":true'); ) {
        const before = window.busy;
        text = (await window.next("message")).text ?? "";
        times.push(window.busy - before);
      }
      window.order({ type: "close", channel });
    }
    return times;
  }, founder);
  report("Master's move, throttled four times", times, "ms", 20);
});

test("new Whispers cases", async ({ page, site }) => {
  await runThrottled(page, site);
  const times = await page.evaluate(async (founder) => {
    await window.post("/api/device", {});
    const times: number[] = [];
    for (let made = 0; made < 24; made++) {
      const start = performance.now();
      const options = { case_id: ":new", difficulty: 1 + (made % 4) };
      const { code } = await window.post("/api/rooms", {
        ...founder,
        game: "whispers",
        options,
        start: true,
      });
      times.push(code ? performance.now() - start : Number.POSITIVE_INFINITY);
    }
    return times;
  }, founder);
  report("A new Whispers case, throttled four times", times, "ms", 1500);
});

test("the studio's check of a long case", async ({ page, site }) => {
  await page.goto(`${site.url}?/studio`);
  await pick(page, "Start from a copy", "Safe Crossing (case)");
  await goTo(page, /^101 · /);
  const hours = box(page, "Hours");
  const times: number[] = [];
  for (let round = 0; round < 9; round++) {
    await expect(verdict(page)).toContainText(/Passes|Proving/, { timeout: 30_000 });
    await page.evaluate(() => addEventListener("input", () => performance.mark("typed"), { once: true }));
    await hours.fill("many");
    const shown = await page.waitForFunction(
      () =>
        document.querySelector("main [aria-label='Problem:']") && performance.measure("", "typed").duration,
    );
    times.push(Number(await shown.jsonValue()));
    await hours.fill("2");
  }
  report("From a key to its problem, in a case of 36 leads", times, "ms", 300);
});
