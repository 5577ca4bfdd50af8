import { readdirSync } from "node:fs";
import type { Page, Request } from "@playwright/test";
import { expect, test } from "./support/fixtures";

test.skip(({ isMobile }) => isMobile, "A laptop shows every cover at once, so it fetches the most.");

const games = readdirSync(new URL("../src/games", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** Headers and bodies, as they crossed the network. */
async function bytesOf(requests: Request[]) {
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
}

const gamesIn = (requests: Request[]) =>
  games.filter((game) => requests.some((request) => request.url().includes(`/assets/${game}-`)));

async function visitHome(page: Page) {
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(page.getByRole("button", { name: "Play alone" })).toHaveCount(games.length);
}

test("the home page is light, a game loads when chosen, and all is from one host", async ({
  device,
  server,
}) => {
  const page = await device("about:blank");
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  // The server's policy would stop a request to another host before it was made.
  const forbidden: string[] = [];
  page.on(
    "console",
    (message) => /Content.Security.Policy/.test(message.text()) && forbidden.push(message.text()),
  );

  await visitHome(page);
  const firstVisit = await bytesOf(requests);
  console.log(`A first visit to the home page: ${firstVisit} bytes in ${requests.length} requests.`);
  expect(firstVisit).toBeLessThan(200_000);
  expect(gamesIn(requests)).toEqual([]);

  for (const play of await page.getByRole("button", { name: "Play alone" }).all()) {
    const before = requests.length;
    await play.click();
    await expect.poll(() => gamesIn(requests.slice(before))).toHaveLength(1);
    await expect(page.getByLabel("Rules", { exact: true })).toBeAttached();
    // Back first closes any sheet that the game opens with.
    await expect(async () => {
      if (new URL(page.url()).pathname !== "/") await page.goBack();
      await expect(page).toHaveURL("/", { timeout: 1000 });
    }).toPass({ intervals: [0] });
  }
  expect(gamesIn(requests)).toEqual(games);
  expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(`${server.url}/`))).toEqual(
    [],
  );
  expect(forbidden).toEqual([]);

  await visitHome(page);
  const again = await page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.includes("/assets/"))
      .map(({ transferSize }) => transferSize),
  );
  expect(new Set(again), "Every asset of a second visit is from the cache.").toEqual(new Set([0]));
});
