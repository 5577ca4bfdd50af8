import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { ending, fox, holdNet, look, move, openCatch, suspects } from "./support/foxtrail";
import { expectInReachOnSmallPhones } from "./support/reach";
import { choose, closeSheets, host, join } from "./support/rooms";

// Children play on a tablet, so here it stands in for the laptop.
test.use({ hasTouch: true });
const onItsSide = { width: 1024, height: 768 };
const upright = { width: 768, height: 1024 };

/** Gives the browser a voice that writes down what it is asked to say. */
async function listen(page: Page): Promise<string[]> {
  const heard: string[] = [];
  await page.exposeFunction("hear", (words: string) => heard.push(words));
  await page.addInitScript(`
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
    speechSynthesis.speak = ({ text }) => hear(text);`);
  await page.reload();
  return heard;
}

/** Tries to end the turn while a fox can still go home. */
async function overlook(page: Page, misfit: string) {
  await button(page, "Done").tap();
  await expect(fox(page, misfit).getByRole("img", { name: /^The thief/ })).toBeVisible();
  await inspect(page, "foxtrail-missed");
  await button(page, "Hint").tap();
  const reasons = page.getByRole("dialog").locator("section", { hasText: "So it is not" });
  await expect(reasons.getByRole("img", { name: new RegExp(`^${misfit},`) })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText(/Send \w+ home/);
  await inspect(page, "foxtrail-hint");
  await closeSheets(page);
}

async function playWell(page: Page, seen: Set<string>) {
  const isFirst = (what: string) => !seen.has(what) && seen.add(what);
  for (;;) {
    const { next, verb, fitting, misfits, solved } = await look(page);
    if (verb === "Look") return;
    if (isFirst(verb)) {
      if (verb === "Walk") await inspect(page, "foxtrail-walk");
      await expectInReachOnSmallPhones(page, next, page.getByTitle("Say it again"));
    }
    const [misfit] = misfits;
    const [suspect] = fitting;
    if (verb === "Done" && suspect && isFirst("kept")) {
      await fox(page, suspect).tap();
      await expect(page.getByRole("region", { name: /’s turn/ })).toContainText(`${suspect} fits the clues`);
    }
    if (verb === "Done" && misfit) {
      if (isFirst("missed")) await overlook(page, misfit);
      await move(fox(page, misfit));
    } else if (verb === "Clues" && solved && suspect) {
      await openCatch(page, suspect);
      await holdNet(page);
    } else if (verb === "Clues" && fitting.length < 2) await move(button(page, "Foxes"));
    else await move(next);
  }
}

test("two children and two bots share one device, and find the thief", async ({ device, isMobile }) => {
  const page = await device();
  if (!isMobile) await page.setViewportSize(onItsSide);
  const heard = await listen(page);
  await host(page, "Foxtrail", "Ada");
  await button(page, "Add a player here").tap();
  await join(page, "Ben");
  await button(page, "Add a bot").tap();
  await button(page, "Add a bot").tap();
  await choose(page, "radio", "Instant");
  await choose(page, "radio", /^Stroll/);
  await inspect(page, "foxtrail-lobby");
  await button(page, "Start the game").tap();

  await expect(page.getByRole("dialog", { name: "Who took the cake?" })).toBeVisible();
  await inspect(page, "foxtrail-guide");
  await expectInReachOnSmallPhones(page, button(page, "Next"));
  for (const name of ["Next", "Next", "Next", "Play"]) await button(page, name).tap();

  // Even the slowest fox sometimes gets home, and a short game may give no chance for a mistake.
  const seen = new Set<string>();
  for (let rematches = 0; ; ++rematches) {
    await playWell(page, seen);
    if (seen.has("kept") && seen.has("missed") && (await ending(page).innerText()).includes("You found"))
      break;
    expect(rematches).toBeLessThan(5);
    await move(button(page, "Play again"));
  }
  await inspect(page, "foxtrail-won");
  await expectInReachOnSmallPhones(page, button(page, "Play again"));
  for (const name of ["Ada", "Ben"]) expect(heard.join("\n")).toContain(`${name}, look for clues`);
  expect(heard.at(-1)).toMatch(/^You found \w+!/);

  await button(page, "Look back").tap();
  await expect(page.getByRole("dialog")).toContainText(/That left only|still fitted/);
  await inspect(page, "foxtrail-review");
});

test("a child who catches the wrong fox loses gently, and never by a stray tap", async ({
  device,
  isMobile,
}) => {
  const page = await device();
  if (!isMobile) await page.setViewportSize(upright);
  const heard = await listen(page);
  await host(page, "Foxtrail", "Ada");
  await choose(page, "radio", /^Stroll/);
  await page.getByRole("switch", { name: /^Help/ }).tap();
  await expect(page.getByRole("switch", { name: /^Help/ })).not.toBeChecked();
  await button(page, "Start the game").tap();
  await button(page, "Close").tap();

  // Enter alone plays on, because the focus follows the turn.
  let table = await look(page);
  await table.next.focus();
  while (table.verb !== "Clues" || !table.misfits[0]) {
    await expect(table.next).toBeFocused();
    await move(table.next, () => page.keyboard.press("Enter"));
    table = await look(page);
  }
  const [innocent] = table.misfits;
  await inspect(page, "foxtrail-wood");

  await openCatch(page, innocent);
  await expectInReachOnSmallPhones(page, button(page, "Hold to catch"));
  expect(heard.at(-1), "the table does not talk over the sheet").toMatch(/press and hold the net\.$/);
  await button(page, "Hold to catch").tap();
  await page.waitForTimeout(1200);
  expect(heard.at(-1)).toMatch(/^Keep your finger on the net/);
  await inspect(page, "foxtrail-catch");
  await button(page, "Go back").tap();
  await page.reload();
  await expect(button(page, "Catch")).toBeVisible();

  await openCatch(page, innocent);
  await holdNet(page);
  await expect(ending(page)).toContainText(`not ${innocent}`);
  await expect(suspects(page)).toBeHidden();
  await inspect(page, "foxtrail-lost");
  await expectInReachOnSmallPhones(page, button(page, "Play again"));
});
