import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { confirm, openTab, pane } from "./support/casefile";
import { test as base, button, expect, inspect } from "./support/fixtures";
import { Site } from "./support/site";
import { add, box, fill, goTo, photoOnItsSide, pick, saved, verdict } from "./support/studio";

const test = base.extend<{ studio: Page }>({
  studio: async ({ server, device }, provide) => {
    const page = await device();
    await page.getByRole("link", { name: "Write your own" }).click();
    await page.getByLabel("Host key").fill(server.hostKey());
    await button(page, "Unlock").click();
    await provide(page);
  },
});

test.skip(({ isMobile }) => isMobile && !process.env.SCREENSHOTS, "It is laid out for a laptop.");

const awkward = `Ada, "the cook": £9,000 # <b>مرحبا</b> 🔑`;
const passes = (page: Page) => expect(verdict(page)).toContainText("Passes");

async function startNew(page: Page, name: string) {
  await button(page, name).click();
  await passes(page);
}

test("a lead is added, its problem is shown and mended, and it is played from there for no score", async ({
  studio: page,
}) => {
  await expect(button(page, "New case for Casefile")).toBeVisible();
  await inspect(page, "studio-start");
  await startNew(page, "New case for Casefile");
  await add(page, "Add a lead", awkward);
  await fill(page, "Text", "The mayor’s key is thick with dust.");
  await fill(page, "Hours", "soon");
  await expect(page.getByRole("main").getByText(/whole number/)).toBeVisible();
  await inspect(page, "studio-problem");
  await fill(page, "Hours", "1");
  await goTo(page, "Map");
  await expect(page.getByRole("main").getByRole("button", { name: /Lead 5 · out of reach/ })).toBeVisible();
  await inspect(page, "studio-map");

  await goTo(page, /^1 · /);
  await box(page, "Text").press("Control+End");
  await button(page, "Link").first().click();
  await pick(page, "Link to", `5 ${awkward}`);
  await confirm(page, "Insert");
  await passes(page);

  await goTo(page, /^5 · /);
  await button(page, "Play from here").click();
  await expect(pane(page, "Reading")).toContainText("thick with dust");
  await inspect(page, "studio-trial");
  await openTab(page, "Board");
  await button(page, "Close the case early").click();
  await confirm(page);
  await openTab(page, "Report");
  await button(page, "Hand it in").click();
  await confirm(page);
  await button(page, "Back to writing").first().click();
  await expect(box(page, "Title")).toHaveValue(awkward);

  await button(page, "Share").click();
  await button(page, "Add to the library").click();
  await expect(page.getByRole("dialog")).toContainText("It is in the library");
  await inspect(page, "studio-share");
  await page.goto("/");
  await button(page, "Scores").click();
  await expect(page.getByRole("dialog")).toContainText("Finish a game");
});

test("a Whispers clue is taken away, and the grid offers one that closes the gap", async ({
  studio: page,
}) => {
  await startNew(page, "New case for Whispers");
  await goTo(page, "People, places and times");
  await button(page, "Rename Cora").click();
  await fill(page, "New name", "Zoë, the aunt");
  await confirm(page, "Rename");
  await goTo(page, "Cards and clues");
  await expect(box(page, "Text of Uma’s card")).toContainText("Zoë, the aunt came at 8:00");
  await passes(page);

  await fill(page, "Text of Zeki’s card", "Nothing to report.");
  const grid = pane(page, "What the clues leave open");
  await expect(grid).toContainText("Still open: the cellar and the library");
  await inspect(page, "studio-grid");
  await button(page, "Add a clue for Zeki").click();
  await pick(page, "Sentence", "(person) was not in (place)");
  await pick(page, "Sentence: person", "Bruno");
  await pick(page, "Sentence: place", "the cellar");
  await inspect(page, "studio-clue");
  await confirm(page, "Add");
  await expect(grid).toContainText("Settled: the cellar");
  await passes(page);
});

test("a photo is shrunk, turned and stripped, and a painted board is checked", async ({ studio: page }) => {
  await startNew(page, "New set and board for Manor");
  await goTo(page, "Suspects");
  await page.getByLabel("Picture of The Vicar").setInputFiles(await photoOnItsSide(page));
  const picture = page.getByRole("main").locator("img");
  await expect(picture).toHaveJSProperty("naturalWidth", 800);
  await expect(picture).toHaveJSProperty("naturalHeight", 1600);
  const bytes = Buffer.from((await picture.getAttribute("src"))?.split(",")[1] ?? "", "base64");
  expect(bytes.includes("Exif")).toBe(false);
  await inspect(page, "studio-cards");

  await pick(page, "Part of this draft", "Board: The Showground");
  await page.getByRole("radio", { name: "Wall" }).click();
  await button(page, /Row 1, column 6/).click();
  await expect(verdict(page)).toContainText("1 problem");
  await inspect(page, "studio-board");
  await button(page, "Undo").click();
  await passes(page);
  await button(page, "Play").click();
  await expect(page.getByText("Tea Tent").first()).toBeVisible();
});

test("a campaign's cases are added and ordered", async ({ studio: page }) => {
  await startNew(page, "New campaign for Whispers");
  await pick(page, "Add a case", "Five Hatboxes");
  await button(page, "Move Five Hatboxes earlier").click();
  await expect(page.getByRole("heading", { name: "1. Five Hatboxes" })).toBeVisible();
  await saved(page);
  await passes(page);
  await inspect(page, "studio-campaign");
});

test("nothing is lost to a second tab, a stopped server or a reload", async ({ studio: page, server }) => {
  await startNew(page, "New case for Casefile");
  const second = await page.context().newPage();
  await second.goto(page.url());
  await passes(second);
  await fill(page, "Title", "First tab");
  await saved(page);
  await fill(second, "One line about it", "Second tab");
  await expect(box(second, "Title")).toHaveValue("First tab");
  await saved(second);
  await fill(second, "Title", "Both tabs");
  await saved(second);
  await second.close();
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(box(page, "Title")).toHaveValue("Both tabs");
  await button(page, "Undo").click();
  await expect(page.getByRole("alert")).toContainText("Another tab has changed that");
  await button(page, "OK").click();

  await server.kill();
  await fill(page, "Briefing", "Typed with no server.");
  await expect(page.getByRole("alert")).toContainText("kept in this browser");
  const [address, context] = [page.url(), page.context()];
  await page.close();
  await server.start();
  const third = await context.newPage();
  await third.goto(address);
  await expect(box(third, "Briefing")).toHaveText("Typed with no server.");
  await expect(box(third, "One line about it")).toHaveValue("Second tab");

  await button(third, "History").click();
  await inspect(third, "studio-history");
  await button(third, /^Restore Started/).click();
  await expect(box(third, "Title")).toHaveValue("The Silent Bell");
  await button(third, "Undo").click();
  await expect(box(third, "Title")).toHaveValue("Both tabs");
});

test("a draft that does not pass is exported, deleted and imported again", async ({ studio: page }) => {
  await startNew(page, "New case for Casefile");
  await fill(page, "Title", awkward);
  await fill(page, "Days", "many");
  await expect(verdict(page)).toContainText("problem");
  await saved(page);
  await page.goBack();
  const download = page.waitForEvent("download");
  await button(page, `Export ${awkward}`).click();
  const exported = await (await download).path();
  await button(page, `Delete ${awkward}`).click();
  await confirm(page, "Delete");
  await expect(page.getByRole("heading", { name: "Your drafts" })).toBeHidden();

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a draft or a work").click();
  await (await chooser).setFiles(exported);
  await expect(box(page, "Title")).toHaveValue(awkward);
  await expect(box(page, "Days")).toHaveValue("many");
});

test("a copy of a bundled case passes, and the source shows the same problem as the forms", async ({
  studio: page,
}) => {
  await pick(page, "Start from a copy", "The Quiet Hives (case)");
  await expect(verdict(page)).toContainText("Passes, and is proved");
  for (const link of await page
    .getByRole("navigation", { name: "Contents" })
    .locator("button:not([aria-label])")
    .all())
    await link.click();
  await expect(button(page, "Undo")).toBeDisabled();
  await goTo(page, /^2 · /);
  await button(page, "Delete").click();
  await expect(verdict(page)).toContainText("problem");
  await button(page, "Undo").click();
  await passes(page);
  await goTo(page, "The opening");
  await fill(page, "Days", "many");
  await button(page, "Source").click();
  await expect(page.locator(".cm-lintRange-error")).toHaveText("days: many");
  await inspect(page, "studio-source");
});

test("the browser edition saves a case as one page, which plays offline and runs none of its text", async ({
  device,
}) => {
  const site = await new Site().start();
  const page = await device(`${site.url}?/studio`);
  await startNew(page, "New case for Casefile");
  const title = `</script><script>throw 1</script>`;
  await fill(page, "Title", title);
  await page.getByLabel("Cover").setInputFiles({
    name: "cover.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 5" onload="throw 1"><circle cx="4" cy="2.5" r="2" fill="tan"/></svg>',
    ),
  });
  await expect(button(page, "Remove Cover")).toBeVisible();
  await saved(page);
  await button(page, "Share").click();
  const saving = page.waitForEvent("download");
  await button(page, "Save as a page to play").click();
  const file = test.info().outputPath("case.html");
  await (await saving).saveAs(file);
  site.remove();

  const player = await device(pathToFileURL(file).href, { offline: true });
  await expect(player.getByRole("heading", { name: title })).toBeVisible();
  await inspect(player, "one-file");
  await button(player, "Play alone").click();
  for (const lead of [/^1/, /^2/]) {
    await openTab(player, "Board");
    await pane(player, "Board").getByRole("button", { name: lead }).click();
    await confirm(player);
  }
  await player.goto(pathToFileURL(file).href);
  await button(player, "Carry on").click();
  await openTab(player, "Board");
  await button(player, /The postman/)
    .first()
    .click();
  await confirm(player);
  await openTab(player, "Board");
  await button(player, "Close the case early").click();
  await confirm(player);
  await openTab(player, "Report");
  for (const name of ["The baker", "With a key"]) await player.getByRole("radio", { name }).click();
  await button(player, "Hand it in").click();
  await confirm(player);
  await openTab(player, "Read");
  await expect(player.getByText("a sack of rye")).toBeVisible();
});
