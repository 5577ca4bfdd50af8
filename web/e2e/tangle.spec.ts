import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { ending, once } from "./support/manor";
import { expectInReach, expectInReachOnSmallPhones, narrowPhone, shortPhone } from "./support/reach";
import { choose, closeSheets } from "./support/rooms";
import { cutOffTags, lit, nextAction, Sleuth, stage, startDuel, tags, web } from "./support/tangle";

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
  const page = await device("/", isMobile ? { viewport: narrowPhone } : {});
  await startDuel(page, isMobile ? 4 : 1);
  await expect(lit(page)).not.toHaveCount(0);

  await previewByKeyboard(page);
  await tags(page).getByRole("button").first().click();
  await expect(page.getByRole("dialog", { name: "Chain A" })).toBeVisible();
  await closeSheets(page);
  await takeHint(page);

  const lookOnce = once(async (what) => {
    if (inspected.has(what)) await inspect(page, `tangle-${what}`);
    await expectInReachOnSmallPhones(page, ...nextAction(page, what));
  });
  const sleuth = new Sleuth(page, async (what) => {
    await lookOnce(what);
    if (what === "preview") expect(await cutOffTags(page)).toEqual([]);
  });
  await sleuth.playUntil("modify");
  await (isMobile ? openNotebook(page) : watch(await device(`${new URL(page.url()).pathname}/screen`)));

  await sleuth.playUntil("over");
  await expect(ending(page).getByRole("listitem")).toHaveCount(2);
  await inspect(page, "tangle-end");
  await review(page);
});

test("a newcomer's first game is short and guided", async ({ device, isMobile }) => {
  test.skip(!isMobile, "A phone has least room for the guide");
  const page = await device("/", { viewport: shortPhone });
  await page.getByRole("region", { name: "Tangle" }).getByRole("button", { name: "Play alone" }).click();
  await expectInReach(page, page.getByText(/2 catches, or after 24 turns/), button(page, "Continue"));
  await inspect(page, "tangle-briefing");
  await button(page, "Continue").click();
  await expect(stage(page)).toContainText("Turn 1 of 24 · First to 2");
  await expect(page.getByRole("img", { name: /^Tip-off: / })).toHaveCount(3);
  await button(page, "Show me a good move").click();
  await button(page, /^(Turn it|Flip it|Flip it up|Add it)$/).click();
  await button(page, "Players and room").click();
  await choose(page, "radio", "Instant");
  await closeSheets(page);

  // "Caught" is on show whenever this seat must replace a card.
  await new Sleuth(page, async (what) => {
    if (what === "pick") await expectInReach(page, ...nextAction(page, what));
  }).playUntil("over");
  await expect(ending(page)).toContainText(/2 points was reached|Time is up, at 24 turns/);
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
