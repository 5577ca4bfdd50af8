import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { ask, confirm, openTab, pane } from "./support/casefile";
import { test as base, button, expect, inspect, pauseBetweenTaps } from "./support/fixtures";
import { program } from "./support/server";
import { Site } from "./support/site";

const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, provide) => {
    const site = await new Site().start();
    await provide(site);
    site.remove();
  },
});

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

const onCard = (page: Page, game: string, name: string) =>
  page.getByRole("region", { name: game }).getByRole("button", { name });
const readyOffline = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const firstCard = (page: Page) => pane(page, "Reading").getByRole("article").first();

async function followFirstLead(page: Page) {
  await openTab(page, "Board");
  await pane(page, "Board").getByRole("button", { name: /^\d/ }).first().click();
  await confirm(page);
  await expect(firstCard(page)).toContainText("Lead");
}

async function closeCase(page: Page) {
  await openTab(page, "Board");
  await button(page, "Close the case early").click();
  await confirm(page);
  await openTab(page, "Report");
  const report = pane(page, "Final report");
  const finish = report.getByRole("button", { name: /^(Lock these|Hand it in)/ });
  for (let isLast = false; !isLast; ) {
    isLast = (await finish.innerText()) === "Hand it in";
    const shown = await report.getByRole("group").count();
    await finish.click();
    await confirm(page);
    await expect(report.getByRole("group")).not.toHaveCount(shown);
  }
  await openTab(page, "Read");
  await expect(page.getByRole("heading", { name: "Case unsolved" })).toBeVisible();
}

test("a case is finished offline across a closed browser, and its campaign moves to a server and back", async ({
  site,
  server,
  device,
  launchOptions,
  viewport,
}) => {
  const reopen = async () => {
    const profile = test.info().outputPath("profile");
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, viewport });
    await pauseBetweenTaps(context);
    const page = await context.newPage();
    await page.goto(site.url);
    return page;
  };
  let page = await reopen();
  await onCard(page, "Casefile", "Play alone").click();
  await closeCase(page);
  await button(page, /^Next case/).click();
  await expect(page.getByRole("heading", { name: "Case unsolved" })).toBeHidden();
  await expect(pane(page, "Reading").locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await followFirstLead(page);
  const card = await firstCard(page).innerText();
  await readyOffline(page);
  await page.context().close();

  site.goOffline();
  page = await reopen();
  await page.getByRole("link", { name: "Back to your unfinished game" }).click();
  await expect(firstCard(page)).toHaveText(card, { useInnerText: true });
  await inspect(page, "edition-case");
  await closeCase(page);
  await page.getByRole("link", { name: "Inquest home" }).click();
  await button(page, "Backup").click();
  await inspect(page, "edition-backup");
  const saving = page.waitForEvent("download");
  await button(page, "Save a backup").click();
  const backup = test.info().outputPath("backup.db");
  await (await saving).saveAs(backup);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy this device’s link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.context().close();

  execFileSync(program, ["restore", backup, "--data", server.data]);
  const phone = await device();
  await button(phone, "Your return link").click();
  await phone.getByLabel("Paste an earlier link").fill(link);
  await button(phone, "Return").click();
  await button(phone, "Carry on").click();
  await phone.getByRole("link", { name: / alone/ }).click();
  await button(phone, /^Next case/).click();
  await expect(pane(phone, "Reading").getByText(/^Previously: /)).toBeVisible();

  const fromServer = test.info().outputPath("server.db");
  execFileSync(program, ["backup", fromServer, "--data", server.data]);
  const other = await new Site().start();
  const tablet = await device(other.url);
  await button(tablet, "Backup").click();
  await tablet.locator("input[type=file]").setInputFiles(fromServer);
  await button(tablet, "Open").click();
  await expect(pane(tablet, "Reading").getByText(/^Previously: /)).toBeVisible();
  await followFirstLead(tablet);
  other.remove();
});

test("a server gives out no part of the engine, which holds the answers", async ({ site, server }) => {
  const parts = readdirSync(join(site.folder, "assets")).filter((name) => /\.wasm$|^worker-/.test(name));
  expect(parts).toHaveLength(2);
  for (const part of parts)
    expect((await fetch(`http://127.0.0.1:${server.port}/assets/${part}`)).status).toBe(404);
  expect(readFileSync(program).includes("\0asm\x01\0\0\0")).toBe(false);
});

test("the home page comes before the engine, and a second tab stops the first", async ({ site, device }) => {
  let arrive = () => {};
  site.engineArrives = new Promise<void>((resolve) => (arrive = resolve));
  const first = await device(site.url);
  await expect(first.getByRole("progressbar")).toBeVisible();
  await inspect(first, "edition-loading");
  await onCard(first, "Casefile", "With friends").click();
  await expect(first.getByText("inquest serve --lan")).toBeVisible();
  await inspect(first, "edition-friends");
  await button(first, "Close").click();
  await onCard(first, "Casefile", "Play alone").click();
  arrive();
  await followFirstLead(first);

  const second = await first.context().newPage();
  await second.goto(first.url());
  await expect(first.getByRole("heading", { name: "Inquest is open in another tab" })).toBeVisible();
  await inspect(first, "edition-elsewhere");
  await ask(second, "end");
  await confirm(second);
  await expect(second.getByRole("main")).toContainText("Day 2");
  await button(first, "Play here instead").click();
  await expect(first.getByRole("main")).toContainText("Day 2");
});

test("a move that storage cannot hold is not shown, and the game before it is whole", async ({
  site,
  device,
}) => {
  const page = await device(site.url);
  await onCard(page, "Casefile", "Play alone").click();
  await ask(page, "end");
  await page.workers()[0]?.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await button(page, "Go ahead").click();
  await expect(page.getByRole("heading", { name: "This device’s storage is full" })).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByRole("main")).toContainText("Day 1");
});

test("an update waits for the home page, and one that is half uploaded is never used", async ({
  site,
  device,
}) => {
  const page = await device(site.url);
  await onCard(page, "Casefile", "Play alone").click();
  await readyOffline(page);
  const edit = (name: string, from: RegExp | string, to: string) =>
    writeFileSync(join(site.folder, name), readFileSync(join(site.folder, name), "utf8").replace(from, to));
  const outcomeOfUpdate = () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing;
      await new Promise((resolve) => worker?.addEventListener("statechange", resolve));
      return worker?.state;
    });

  edit("service-worker.js", /"version":"\w+"/, '"version":"next"');
  edit("index.html", "<title>Inquest", "<title>Changed");
  expect(await outcomeOfUpdate()).toBe("redundant");
  edit("service-worker.js", /\["index.html","[^"]+"\]/, '["index.html",""]');
  expect(await outcomeOfUpdate()).toBe("installed");

  await page.reload();
  await followFirstLead(page);
  expect(await page.evaluate(async () => (await fetch(".")).text())).not.toContain("Changed");
  await page.getByRole("link", { name: "Inquest home" }).click();
  await button(page, "Use the new version").click();
  // Chromium may wait half a minute for the old service worker to fall idle.
  await expect(page).toHaveTitle("Changed", { timeout: 60_000 });
  await expect(page.getByRole("link", { name: "Back to your unfinished game" })).toBeVisible();
});
