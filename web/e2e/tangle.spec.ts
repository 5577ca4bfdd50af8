import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { ending, once } from "./support/manor";
import { closeSheets } from "./support/rooms";
import { lit, Sleuth, stage, startDuel, tags, web } from "./support/tangle";

const inspected = new Set(["preview", "guess-chosen"]);

async function previewByKeyboard(page: Page) {
  const before = await tags(page).innerText();
  // A corner always starts face down, and anyone may flip it up.
  await button(page, /^Headquarters/).press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(web(page).getByRole("button", { pressed: true })).toHaveAccessibleName(
    /^1 up and 1 left: face down/,
  );
  await page.keyboard.press("Tab");
  await expect(button(page, "Flip it up")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Flip it up")).toBeHidden();
  await expect(tags(page)).toHaveText(before, { useInnerText: true });
}

async function takeHint(page: Page) {
  await button(page, "Hint").click();
  await button(page, "What can it be?").click();
  await button(page, "What should I do?").click();
  await expect(page.getByRole("dialog")).toContainText("Step 3 of 3");
  await expect(page.getByRole("dialog")).not.toContainText("{");
  await inspect(page, "tangle-hint");
  await button(page, "Set it up").click();
  await button(page, /^(Turn it|Flip it|Flip it up|Add it)$/).click();
}

async function openNotebook(page: Page) {
  await button(page, "Notebook").click();
  await expect(
    page.getByRole("region", { name: /’s suspect$/ }).getByRole("img", { name: /^tall: / }),
  ).toBeVisible();
  await inspect(page, "tangle-notebook");
  await closeSheets(page);
}

async function watch(screen: Page) {
  await expect(stage(screen)).toContainText("Ann is playing");
  await expect(lit(screen).or(button(screen, /^(Your suspect|Hint)/))).toHaveCount(0);
  await inspect(screen, "tangle-shared-screen");
  await screen.close();
}

async function review(page: Page) {
  await button(page, "Review the game").click();
  const story = page.getByRole("region", { name: "This turn" });
  await expect(story).toContainText(/You caught \d+ suspect/);
  await expect(page.getByRole("list", { name: "Everyone's suspects" }).getByRole("img")).toHaveCount(2);
  await page.keyboard.press("ArrowRight");
  await expect(story).toContainText("Turn 1");
  await page.getByRole("slider", { name: "Turn" }).click();
  await inspect(page, "tangle-review");
  await page.goBack();
  await expect(ending(page)).toBeVisible();
  await button(page, "Review the game").click();
  await button(page, "Close the review").click();
  await expect(ending(page)).toBeVisible();
}

// A game is long, so each size of screen plays one: level 4 on the phone, and level 1 on the laptop.
test("a game is played to its end, with a hint and a review", async ({ device, isMobile }) => {
  const page = await device();
  await startDuel(page, isMobile ? 4 : 1);
  await expect(lit(page)).not.toHaveCount(0);

  await previewByKeyboard(page);
  await tags(page).getByRole("button").first().click();
  await expect(page.getByRole("dialog", { name: "Chain A" })).toBeVisible();
  await closeSheets(page);
  await takeHint(page);

  const sleuth = new Sleuth(
    page,
    once(async (what) => (inspected.has(what) ? inspect(page, `tangle-${what}`) : undefined)),
  );
  await sleuth.playUntil("modify");
  await (isMobile ? openNotebook(page) : watch(await device(`${new URL(page.url()).pathname}/screen`)));

  await sleuth.playUntil("over");
  await expect(ending(page).getByRole("listitem")).toHaveCount(2);
  await inspect(page, "tangle-end");
  await review(page);
});

test("a phone held sideways shows the web beside the controls", async ({ device, isMobile }) => {
  test.skip(!isMobile, "A laptop is not turned");
  const page = await device("/", { viewport: { width: 740, height: 360 } });
  await startDuel(page, 1);
  await button(page, /^1 up and 1 left: face down/).click();
  for (const part of [web(page), tags(page), button(page, "Flip it up"), button(page, "Notebook")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await inspect(page, "tangle-sideways");
});
