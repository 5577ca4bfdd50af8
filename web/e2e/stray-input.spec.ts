import type { Locator, Page } from "@playwright/test";
import { covers, fingerOn, middleOf } from "./support/finger";
import { button, expect, test } from "./support/fixtures";
import { ending, fox, look } from "./support/foxtrail";
import { openDrawer } from "./support/manor";

test.skip(({ isMobile }) => !isMobile, "A mouse's double click is in the games that every browser plays.");
test.use({ viewport: { width: 360, height: 550 } });

async function pickAccusation(page: Page) {
  await button(page, "Accuse").click();
  for (const group of await page.getByRole("dialog").getByRole("group").all())
    await group.getByRole("radio").first().click();
}

test("neither a double tap nor a held key confirms an accusation, and quick taps on one cell all count", async ({
  device,
}) => {
  const page = await device();
  const finger = await fingerOn(page);
  await page.getByRole("region", { name: "Manor" }).getByRole("button", { name: "Play alone" }).click();
  await button(page, "Continue").click();

  await openDrawer(page, "Notebook");
  const blank = button(page, /: unknown$/).first();
  const name = (await blank.getAttribute("aria-label"))?.replace("unknown", "");
  const cell = await middleOf(blank);
  await finger.tap(cell);
  await finger.tap(cell, 100);
  await expect(button(page, new RegExp(`^${name}.*holds`))).toBeVisible();
  await page.keyboard.press("Escape");

  await pickAccusation(page);
  const question = page.getByRole("dialog", { name: "Open the envelope?" });
  const confirm = question.getByRole("button", { name: /^Accuse/ });
  const point = await finger.doubleTap(button(page, "Accuse…"), question);
  expect(await covers(confirm, point)).toBe(true);

  await page.keyboard.down("Escape");
  await expect(question).toBeHidden();
  await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await button(page, "Accuse…").focus();
  await page.keyboard.down("Enter");
  await confirm.focus();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await covers(confirm, point)).toBe(true);

  await finger.tap(point);
  await expect(page.getByRole("region", { name: "The end of the game" })).toBeVisible();
});

test("a finger that holds Foxtrail's net presses nothing that appears under it", async ({ device }) => {
  const page = await device();
  const finger = await fingerOn(page);
  const tap = async (target: Locator) => finger.tap(await middleOf(target));
  await tap(page.getByRole("region", { name: "Foxtrail" }).getByRole("button", { name: "Play alone" }));
  await tap(button(page, "Close"));
  const { fitting } = await look(page);
  await tap(button(page, "Catch"));
  await tap(fox(page, fitting[0] ?? ""));
  const net = await middleOf(button(page, /^Hold/));
  await finger.down(net);
  await expect(ending(page)).toBeVisible();

  // What lies under the finger depends on the phone, so the worst is put there.
  const again = button(page, "Play again");
  await again.evaluate(({ style }) => Object.assign(style, { position: "fixed", inset: 0, zIndex: 9 }));
  expect(await covers(again, net)).toBe(true);
  await finger.up();
  await page.reload();
  await expect(ending(page)).toBeVisible();
});

test("a double tap enters one card in the assistant", async ({ device }) => {
  const page = await device("/assistant");
  await page.getByLabel("Card names").fill("Who: Ant, Bee, Cat\nWhat: Net, Oar, Pin\nWhere: Bay, Den, Fen");
  await button(page, "Next").click();
  await button(page, "Next").click();
  for (const name of ["Ant", "Net", "Start"]) await button(page, name).click();
  await expect(button(page, "Who: not chosen")).toBeVisible();

  const finger = await fingerOn(page);
  const point = await finger.doubleTap(button(page, "Bee"), button(page, "Oar"));
  expect(await covers(button(page, "Oar"), point)).toBe(true);
  await expect(button(page, "What: not chosen")).toBeVisible();
  await finger.tap(point);
  await expect(button(page, "What: Oar")).toBeVisible();
});
