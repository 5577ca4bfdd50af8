import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "./support/fixtures";

test.skip(({ isMobile }) => isMobile, "The size of the screen plays no part.");

const script = "console.log(1234)";
const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="${script}">
  <script>${script}</script><rect width="9" height="9"/><image href="/healthz" onerror="${script}"/>
  <foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="javascript:${script}"/></foreignObject>
</svg>`;
const markup = `<img src=x onerror=${script}> <script>${script}</script> <a href=javascript:${script}>go</a>`;

function writeCase(folder: string, prose: string) {
  cpSync(resolve(import.meta.dirname, "../../content/casefile/starter"), folder, { recursive: true });
  writeFileSync(join(folder, "pictures/cover.svg"), drawing);
  const entry = join(folder, "case.yaml");
  writeFileSync(entry, readFileSync(entry, "utf8").replace("You have two days.", prose));
}

test("a case's drawings and prose run no script", async ({ server, device }) => {
  writeCase(join(server.content, "tags"), markup);
  writeCase(join(server.content, "link"), "[Go](javascript:alert`1`)");
  const page = await device();
  const ran: string[] = [];
  page.on("console", (message) => message.text() === "1234" && ran.push(page.url()));

  const { works, code } = await page.evaluate(async () => {
    const order = { key: "k".repeat(32), host: { name: "Ann", avatar: "" }, game: "casefile", start: true };
    const body = JSON.stringify({ ...order, options: { case_id: "tags" } });
    const founded = await fetch("/api/rooms", { method: "POST", body });
    return { ...(await (await fetch("/api/catalog")).json()), ...(await founded.json()) };
  });
  const listing = (id: string) => works.find((work: { id: string }) => work.id === id);
  expect(listing("tags").problems).toEqual([]);
  expect(listing("link").problems).not.toEqual([]);

  await page.goto(`/r/${code}`);
  await page.getByRole("button", { name: "Just watch" }).click();
  await expect(page.getByText(markup).first()).toBeAttached();
  await expect(page.locator("img[src=x], a[href^=javascript], #root script")).toHaveCount(0);

  // Even markup that did reach the page could not run.
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), markup);
  await page.locator("a[href^=javascript]").dispatchEvent("click");

  await page.goto(`/art/${listing("tags").cover}`);
  await expect(page.locator("rect")).toBeVisible();
  expect(ran).toEqual([]);

  await page.goto(`data:image/svg+xml,${encodeURIComponent(drawing)}`);
  await expect
    .poll(() => ran.length, "the drawing runs its script where nothing stops it")
    .toBeGreaterThan(0);
});
