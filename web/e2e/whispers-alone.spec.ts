import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, closeSheets, host } from "./support/rooms";
import {
  agents,
  closeWhisper,
  handIn,
  installExample,
  pickAnswers,
  pictureFact,
  readSchedule,
  rightAnswers,
  task,
  turnTo,
} from "./support/whispers";

/** The taps that retell each neighbour's card: a sentence, and then a word for each blank. */
const taps: Record<string, string[][]> = {
  Quill: [["visitor came straight after visitor", "Abel", "Enzo"]],
  Zeki: [
    ["Whoever came at time carried thing", "3:00", "the mop"],
    ["The thief carried thing", "the mop"],
  ],
};

const key = (page: Page, name: string) => page.getByRole("option", { name, exact: true });
const cluesOf = (page: Page, agent: string) => page.getByRole("list", { name: `${agent}’s clues` });

/** The schedule is drawn at random, so the case is started until Ines has the wanted part in round 1. */
async function start(page: Page, speakingFirst: boolean) {
  for (;;) {
    await button(page, "Start the game").click();
    const schedule = await readSchedule(page);
    if (schedule[0]?.some(({ from }) => from === 0) === speakingFirst) return schedule;
    await button(page, "Players and room").click();
    await button(page, "End this game").click();
    await button(page, "End the game").click();
  }
}

async function retellByTaps(page: Page, agent: string) {
  await expect(button(page, `${agent}’s`)).toHaveAttribute("aria-pressed", "true");
  await inspect(page, "whispers-sentences");
  for (const name of taps[agent]?.flat() ?? []) await key(page, name).click();
  await expect(cluesOf(page, agent).getByRole("button", { name: /^Correct/ })).toHaveCount(
    taps[agent]?.length ?? 0,
  );
}

/** Uma's second clue is "Bea came before Cyril", and is misremembered. */
async function retellByTyping(page: Page) {
  const field = page.getByRole("combobox");
  await field.fill("u: be af ab");
  await expect(page.getByRole("option", { selected: true })).toHaveText("Bea came straight after Abel");
  await inspect(page, "whispers-typing");
  await field.press("Enter");
  for (const letters of ["be bef", "en", "cy bas"]) {
    await field.fill(letters);
    await field.press("Enter");
  }
  await button(page, "Remove: Cyril carried the basket.").click();
  await button(page, "Correct: Bea came before Enzo.").click();
  await button(page, "Blank 2: Enzo").click();
  await inspect(page, "whispers-correcting");
  // A reload keeps the whisper, down to the blank that is open.
  await page.reload();
  await key(page, "Dot").click();

  // Turning a tablet round changes the layout, and must not lose the whisper either.
  const size = page.viewportSize() ?? { width: 0, height: 0 };
  await page.setViewportSize({ ...size, width: size.width < 1000 ? 1100 : 800 });
  await expect(page.getByRole("navigation", { name: "The dossier" })).toHaveCount(size.width < 1000 ? 0 : 1);
  await page.setViewportSize(size);
  await expect(cluesOf(page, "Uma").getByRole("listitem")).toHaveText([
    "Bea came straight after Abel.",
    "Bea came before Dot.",
  ]);
}

async function seeEveryClue(page: Page) {
  const size = page.viewportSize() ?? { width: 0, height: 0 };
  await page.setViewportSize({ width: 360, height: 550 });
  await inspect(page, "whispers-pad-short");
  await button(page, /^Show all \d clues$/).click();
  for (const clue of await page.getByRole("button", { name: /^Correct/ }).all())
    await expect(clue).toBeInViewport();
  await inspect(page, "whispers-folded");
  await page.setViewportSize(size);
}

test("one person plays a case with three bots, and the review finds their slip", async ({
  device,
  server,
  isMobile,
}) => {
  installExample(server);
  const page = await device();
  await host(page, "Whispers", "Ann");
  await choose(page, "radio", /The Last Tart/);
  await choose(page, "radio", "Instant");
  const schedule = await start(page, !isMobile);
  const arrows = schedule.flat();
  const source = agents[arrows.find(({ to }) => to === 0)?.from ?? 0] ?? "";
  const listener = agents[arrows.find(({ from }) => from === 0)?.to ?? 0];

  await inspect(page, "whispers-briefing");
  await expect(page.getByText("Introduction to Below Stairs")).toBeVisible();
  const picture = page.getByRole("img", { name: /^A clock at one/ });
  await expect(picture).toHaveAttribute("src", /^data:image\/svg\+xml,/);
  await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
  expect(await page.evaluate(() => "drawingRan" in window)).toBe(false);
  await button(page, "Enlarge the picture").click();
  await inspect(page, "whispers-picture");
  await closeSheets(page);
  await button(page, "I have read my card").click();

  for (const [round, pair] of schedule.entries()) {
    if (pair.some(({ to }) => to === 0)) {
      await expect(cluesOf(page, source)).toBeVisible();
      expect(await page.content()).not.toContain(pictureFact);
      if (round >= 2) await inspect(page, "whispers-listening");
      await closeWhisper(page);
    } else if (round === 0) {
      await button(page, "Whisper my card").click();
    } else {
      await expect(page.getByRole("region", { name: "Add a clue" })).toBeVisible();
      if (round < 3) await retellByTaps(page, source);
      else
        await expect(cluesOf(page, source).getByRole("button", { name: /^Correct/ })).toHaveCount(
          taps[source]?.length ?? 0,
        );
      if (round >= 2) await retellByTyping(page);
      if (round >= 2 && isMobile) await seeEveryClue(page);
      await button(page, /^Whisper my card and/).click();
      await button(page, `Whisper to ${listener}`).click();
    }
  }

  await page.getByLabel("Your private notes").fill("Uma: Bea after Abel");
  await inspect(page, "whispers-notes");
  await button(page, "Ready for the questions").click();
  await expect(button(page, "Hand in answers")).toBeDisabled();
  await button(page, "Hint").click();
  await expect(page.getByRole("radio", { name: /ruled out/ })).toHaveCount(2);
  await pickAnswers(page, rightAnswers);
  await inspect(page, "whispers-questions");
  await page.reload();
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(3);
  await turnTo(page, "Notes");
  await expect(page.getByLabel("Your private notes")).toHaveValue("Uma: Bea after Abel");
  await turnTo(page, "Questions");
  await handIn(page);

  await expect(
    page.getByRole("listitem").filter({ hasText: "Ines (Ann)" }).getByRole("img", { name: "Right" }),
  ).toHaveCount(3);
  const score = Number((await page.getByRole("region", { name: "The score" }).innerText()).match(/\d+/)?.[0]);
  await expect(page.getByRole("img", { name: "Right" })).toHaveCount(score);
  await expect(page.getByRole("article", { name: "Epilogue" })).toContainText("floors are his department");
  // Its writer explains only the first answer.
  await expect(page.getByRole("article", { name: "Solution 2" })).toContainText(
    "Abel came straight after Enzo.",
  );
  await inspect(page, "whispers-result");

  await button(page, "Review the case").click();
  await expect(page.getByText("1 of 6 facts went astray")).toBeVisible();
  await expect(page.getByRole("article", { name: "Bea came before Cyril." })).toContainText(
    `Changed in round ${isMobile ? 4 : 3}. Ines told ${listener}: “Bea came before Dot.”`,
  );
  await inspect(page, "whispers-journeys");
  await choose(page, "radio", "Deductions");
  await expect(page.getByRole("article", { name: "Deduction 1" })).toContainText(
    "Zeki: The thief carried the mop.",
  );
  await inspect(page, "whispers-deductions");
  await choose(page, "radio", "Whispers");
  await inspect(page, "whispers-tellings");

  await button(page, "Result").click();
  await expect(task(page, "All four cards")).toBeVisible();
  await button(page, "Play something else").click();
  await expect(page.getByRole("radio", { name: `The Last Tart, Easy, best score ${score}` })).toBeChecked();
  await page.goto("/");
  await button(page, "Scores").click();
  await expect(page.getByRole("row", { name: /The Last Tart/ })).toContainText(
    new RegExp(`olved${score}\\d+:\\d`),
  );
  await inspect(page, "scores-cases");
});
