import { button, expect, inspect, test } from "./support/fixtures";
import { reachAndPress } from "./support/keyboard";
import { brokenWordsIn } from "./support/lettering";
import { Detective, ending, nextAction, once, openDrawer, stage } from "./support/manor";
import { expectInReach, expectInReachOnSmallPhones } from "./support/reach";
import { choose, closeSheets, host } from "./support/rooms";

test("a newcomer plays a whole game against three bots, and it is scored", async ({ device }) => {
  const page = await device();
  await inspect(page, "home");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole("region", { name: "Manor" }).getByRole("button", { name: "Play alone" }).click();
  await expect(page.getByRole("dialog", { name: "Your cards" }).getByRole("listitem")).toHaveCount(5);
  await inspect(page, "deal");
  await button(page, "Continue").click();
  await button(page, "Players and room").click();
  await choose(page, "radio", "Instant");
  await inspect(page, "room");
  await closeSheets(page);

  await new Detective(
    page,
    once(async (what) => {
      await inspect(page, what);
      // The bots play on meanwhile, and may end the game.
      if (what !== "waiting" && what !== "reveal")
        await expectInReachOnSmallPhones(page, ...nextAction(page, what));
    }),
  ).playUntil("over");
  await inspect(page, "over");
  await expectInReachOnSmallPhones(page, ...nextAction(page, "over"));
  await expect(ending(page)).toContainText(/solved it!/);
  const won = (await ending(page).innerText()).includes("You solved it!");
  await openDrawer(page, "Notebook");
  await inspect(page, "notebook");
  await page.getByRole("row").last().scrollIntoViewIfNeeded();
  await expectInReach(page, page.getByRole("columnheader", { name: "You", exact: true }));

  await page.goto("/");
  await button(page, "Scores").click();
  const record = page.getByRole("row", { name: /Intermediate/ }).getByRole("cell");
  await expect(record).toHaveText(won ? ["1", "0", /\d:\d/] : ["0", "1", /\d:\d/]);
  await inspect(page, "scores");
  for (const verb of ["Reset", "Delete"]) {
    await button(page, verb).click();
    await page.getByRole("dialog", { name: verb }).getByRole("button", { name: verb }).click();
    await expect(record).toHaveText(verb === "Reset" ? ["0", "0", ""] : []);
  }
});

test("a whole game is played by keyboard, and no control is far away", async ({ device, isMobile }) => {
  test.skip(isMobile, "A phone has no keyboard");
  const page = await device();
  await host(page, "Manor", "Ann");
  await choose(page, "radio", "Instant");
  await reachAndPress(button(page, "Start the game"));
  await new Detective(page, undefined, async (control) => {
    expect(await reachAndPress(control), `keys to ${control}`).toBeLessThanOrEqual(12);
  }).playUntil("over");
  await reachAndPress(button(page, "Rematch"));
  await expect(page.getByRole("dialog", { name: "Your cards" })).toBeVisible();
});

test("a move is planned by keys, undone, and made by a double-click", async ({ device }) => {
  const page = await device();
  await page.getByRole("region", { name: "Manor" }).getByRole("button", { name: "Play alone" }).click();
  await button(page, "Continue").press("Enter");
  await expect(page.getByRole("group", { name: "Your move" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(button(page, "Stay here")).toBeVisible();

  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Walk 2 steps")).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(button(page, "Walk 1 step")).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Stay here").click();
  await page
    .getByRole("dialog", { name: "Stay where you are?" })
    .getByRole("button", { name: "Cancel" })
    .click();

  const twoSquaresDown = await page
    .getByRole("img", { name: /^The board/ })
    .evaluate((board: SVGSVGElement) => {
      const { x, y } = new DOMPoint(5.5 * 32, 2.5 * 32).matrixTransform(board.getScreenCTM() ?? undefined);
      return { x, y };
    });
  await page.mouse.dblclick(twoSquaresDown.x, twoSquaresDown.y);
  await openDrawer(page, "Log");
  await expect(
    page.getByRole("listitem").getByText(/You rolled \d and \d\. You walked 2 steps\./),
  ).toBeVisible();
});

test("a phone held sideways shows the board beside the controls", async ({ device, isMobile }) => {
  test.skip(!isMobile, "A laptop is not turned");
  const page = await device("/", { viewport: { width: 740, height: 360 } });
  await page.getByRole("region", { name: "Manor" }).getByRole("button", { name: "Play alone" }).click();
  await button(page, "Continue").click();
  for (const part of [
    page.getByRole("img", { name: /^The board/ }),
    button(page, "Roll"),
    button(page, "Notebook"),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  await inspect(page, "sideways");
});

test("the notebook takes marks, cancels them, and records only when asked", async ({ device }) => {
  const page = await device();
  await host(page, "Manor", "Ann");
  await choose(page, "radio", "Lanternfish Deep");
  await choose(page, "switch", /Quick game/);
  await choose(page, "switch", /Motives/);
  await choose(page, "radio", "Cook Tuala");
  await choose(page, "radio", "Purple");
  await choose(page, "radio", "Instant");
  await button(page, "Start the game").click();
  await expect(page.getByText("Your piece is Cook Tuala.")).toBeVisible();
  await button(page, "Continue").click();
  await inspect(page, "quick");
  await button(page, "Guess").click();
  await expect(page.getByRole("dialog").getByText("Homesickness")).toBeVisible();
  expect(await brokenWordsIn(page.getByRole("dialog"))).toEqual([]);
  await button(page, "Cancel").click();

  const unknown = button(page, /: unknown$/);
  await openDrawer(page, "Notebook");
  const blanks = await unknown.count();
  const cell = (await unknown.first().getAttribute("aria-label"))?.replace("unknown", "");
  await unknown.first().click();
  await expect(button(page, `${cell}lacks`)).toBeEnabled();
  await page.reload();
  await openDrawer(page, "Notebook");
  await expect(button(page, `${cell}lacks`)).toBeEnabled();
  await button(page, "Cancel").click();
  await expect(unknown).toHaveCount(blanks);
  await unknown.first().click();
  await button(page, "Keep marks").click();
  await page.getByRole("switch", { name: /Auto Record/ }).uncheck();
  await closeSheets(page);

  const detective = new Detective(
    page,
    once(async (what) => {
      await inspect(page, `quick-${what}`);
      if (what !== "waiting") await expectInReachOnSmallPhones(page, ...nextAction(page, what));
    }),
  );
  await detective.playUntil("reveal");
  await page.reload();
  await button(page, "Continue").click();
  await openDrawer(page, "Notebook");
  await expect(unknown).toHaveCount(blanks - 1);
  await button(page, `${cell}lacks`).click();
  await button(page, `${cell}holds`).click();
  await button(page, "Keep marks").click();
  await closeSheets(page);
  await openDrawer(page, "Log");
  await button(page, "Record").last().click();
  await closeSheets(page);
  await openDrawer(page, "Notebook");
  await expect.poll(() => unknown.count()).toBeLessThan(blanks);
  await closeSheets(page);

  // The next game is set up as this one was.
  await page.goto("/");
  await page.getByRole("region", { name: "Manor" }).getByRole("button", { name: "Play alone" }).click();
  await expect(page.getByText("Your piece is Cook Tuala.")).toBeVisible();
  await button(page, "Continue").click();
  await expect(stage(page).getByRole("button", { name: "Guess" })).toBeVisible();
});

test("a wrong accusation asks first, then ends the game and shows the envelope", async ({ device }) => {
  const page = await device();
  await page.getByRole("region", { name: "Manor" }).getByRole("button", { name: "Play alone" }).click();
  await button(page, "Continue").click();
  await button(page, "Accuse").click();
  for (const group of await page.getByRole("dialog").getByRole("group").all())
    await group.getByRole("radio").first().click();
  await page.getByRole("radio", { name: /Yours/ }).first().click();
  await inspect(page, "accuse");
  await button(page, "Accuse…").click();
  await inspect(page, "confirm");
  await expectInReachOnSmallPhones(
    page,
    page.getByText(/^This cannot be right: .*you hold/),
    button(page, "Accuse"),
  );
  await button(page, "Cancel").click();
  await button(page, "Accuse…").click();
  await button(page, "Accuse").click();
  await expect(ending(page)).toContainText("The culprit gets away");
  await button(page, "Rematch").click();
  await expect(page.getByRole("dialog", { name: "Your cards" })).toBeVisible();
});
