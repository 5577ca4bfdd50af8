import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { Detective, ending, openDrawer, stage } from "./support/manor";
import { expectInReach, shortPhone } from "./support/reach";
import { choose, closeSheets, host, join } from "./support/rooms";

async function startGame(page: Page, switches: RegExp[]) {
  await host(page, "Manor", "Ann");
  for (const name of switches) await choose(page, "switch", name);
  await choose(page, "radio", "Instant");
  await button(page, "Start the game").click();
  await button(page, "Continue").click();
}

async function accuseWildly(page: Page, surelyWrong = false) {
  await button(page, "Accuse").click();
  for (const group of await page.getByRole("dialog").getByRole("group").all())
    await group.getByRole("radio").first().click();
  if (surelyWrong) await page.getByRole("radio", { name: /Yours/ }).first().click();
  await button(page, "Accuse…").click();
  await page
    .getByRole("dialog", { name: "Open the envelope?" })
    .getByRole("button", { name: "Accuse" })
    .click();
}

test("the notebook gives odds, and a hint in three steps", async ({ device }) => {
  const page = await device();
  await startGame(page, [/Quick game/]);
  await openDrawer(page, "Notebook");
  await button(page, "Odds").click();
  await expect(page.getByRole("columnheader", { name: "In the envelope" })).toBeVisible();
  // Three rivals may each hold any of the sixteen cards that are not ours.
  await expect(page.getByRole("button", { name: /: \d+%$/ })).toHaveCount(3 * 16);
  const hint = page.getByRole("dialog", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(hint.getByRole("heading", { name: "Try this guess." })).toBeVisible();
  await expect(hint.getByRole("list", { name: "Why" })).toContainText("could be in the envelope");
  await button(page, "Done").click();

  // With Auto Record off, the answer to a guess is sure to be missing from the notebook.
  await page.getByRole("switch", { name: "Auto Record" }).click();
  await expect(page.getByRole("switch", { name: "Auto Record" })).not.toBeChecked();
  await closeSheets(page);
  await new Detective(page).playUntil("conclude");
  await openDrawer(page, "Notebook");
  await button(page, "Hint").click();
  await expect(hint).toContainText("Something can be deduced");
  await button(page, "Which card?").click();
  const card = (await hint.getByRole("heading", { level: 3 }).innerText()).replace(/^Think about |\.$/g, "");
  await expect(hint.getByRole("list")).toBeHidden();
  await button(page, "Show the proof").click();
  await expect(hint.getByRole("list", { name: "The proof" })).toContainText(card);
  await expect(hint.getByRole("list", { name: "The proof" })).toContainText("(turn 1)");
  await expect(hint).not.toContainText("{");
  await inspect(page, "hint");

  await button(page, "Mark it").click();
  const row = page.getByRole("row", { name: card });
  await expect(row.getByRole("button", { name: /: (holds|lacks)$/, disabled: false })).toHaveCount(1);
  await inspect(page, "odds");
});

test("a table without hints offers neither, but has its review", async ({ device }) => {
  const page = await device();
  await host(page, "Manor", "Ann");
  await choose(page, "switch", /Quick game/);
  await page.getByRole("switch", { name: /hints/i }).click();
  await expect(page.getByRole("switch", { name: /hints/i })).not.toBeChecked();
  await button(page, "Start the game").click();
  await button(page, "Continue").click();
  await openDrawer(page, "Notebook");
  await expect(page.getByRole("switch", { name: "Auto Record" })).toBeVisible();
  await expect(button(page, /^(Hint|Odds)$/)).toHaveCount(0);
  await closeSheets(page);

  await accuseWildly(page);
  await button(page, "Review the game").click();
  await expect(page.getByRole("region", { name: "This turn" })).toContainText("never had enough to be sure");
  await button(page, "Next turn").click();
  await expect(page.getByRole("region", { name: "This turn" })).toContainText(/had a <?\d+% chance/);
  await inspect(page, "review-quick");
});

test("a wrong accuser is told that they are out, and so is everyone else", async ({ device, isMobile }) => {
  test.skip(!isMobile, "A phone has least room for the news");
  const ann = await device();
  const bo = await device(await host(ann, "Manor", "Ann"), { viewport: shortPhone });
  await join(bo, "Bo");
  await button(ann, "Start the game").click();
  for (const page of [ann, bo]) await button(page, "Continue").click();
  await accuseWildly(ann, true);
  await expect(ann.getByRole("dialog", { name: "Wrong: you are out" })).toBeVisible();
  await button(ann, "Continue").click();
  await expect(stage(ann)).toContainText("You are out");
  await expect(button(bo, "Roll")).toBeVisible();
  await expectInReach(bo, stage(bo).getByText(/^Ann is out, for wrongly accusing/), button(bo, "Roll"));
  await inspect(bo, "out");
});

test("a finished game is reviewed by buttons, keys and the chart", async ({ device }) => {
  const page = await device();
  await startGame(page, []);
  await new Detective(page).playUntil("over");
  await button(page, "Review the game").click();

  const now = page.getByRole("navigation", { name: "Turns" }).getByRole("status");
  const story = page.getByRole("region", { name: "This turn" });
  const board = page.getByRole("img", { name: /^The board/ });
  const chart = page.getByRole("slider", { name: "Turn" });
  await expect(story).toContainText(/could first have known after turn|never had enough/);
  await expect(board).not.toHaveAccessibleName(/is in the /);
  await expect(page.getByRole("list", { name: "Everyone's cards" }).locator("img")).toHaveCount(21 + 4);
  await inspect(page, "review-deal");

  const last = Number(await chart.getAttribute("max"));
  await button(page, "Next turn").click();
  await page.keyboard.press("ArrowRight");
  await expect(now).toHaveText(`Turn 2 of ${last}`);
  await page.keyboard.press("End");
  await expect(story).toContainText("solved it.");
  await expect(board).toHaveAccessibleName(/is in the /);
  await chart.click();
  expect(Math.abs(Number(await chart.inputValue()) - last / 2)).toBeLessThanOrEqual(1);
  await inspect(page, "review-middle");

  // Whoever won was sure, as these bots and this player never gamble.
  await button(page, /could first have known/)
    .first()
    .click();
  await expect(story).toContainText("could first have known the solution");
  await expect(
    page.getByRole("list", { name: "Solutions left" }).getByText(/^1$/).locator("xpath=self::b"),
  ).not.toHaveCount(0);
  await inspect(page, "review-known");
  await page.keyboard.press("Home");
  await expect(now).toHaveText("The deal");
  if (!(await story.innerText()).includes("never had enough")) {
    await button(page, "How could I have known?").click();
    await expect(page.getByRole("list", { name: "The proof" })).toContainText("in the envelope");
    await inspect(page, "review-proof");
    await closeSheets(page);
  }
  await button(page, "Close the review").click();
  await expect(ending(page)).toBeVisible();
});
