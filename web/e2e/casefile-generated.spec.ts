import type { Page } from "@playwright/test";
import { ask, confirm, openTab, pane, wiretap } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host } from "./support/rooms";

async function giveUp(page: Page) {
  await ask(page, "Close the case early");
  await confirm(page);
  await pane(page, "Final report").getByRole("radio").first().check();
  await button(page, "Lock these answers").click();
  await confirm(page);
  await expect(pane(page, "Final report")).toContainText("hiding?");
  await inspect(page, "casefile-generated-report");
  await button(page, "Hand it in").click();
  await confirm(page);
  await expect(pane(page, "Reading")).toContainText("Case unsolved");
}

test("today's case starts from the home page, and ends with a result to share and a replay", async ({
  device,
}) => {
  const page = await device();
  const heard = wiretap(page);
  await page.route("**/api/rooms", async (route) => {
    await expect(page.getByRole("progressbar", { name: /^Writing your case/ })).toBeVisible();
    await inspect(page, "casefile-making");
    await route.continue();
  });
  await page.getByRole("region", { name: "Casefile" }).getByRole("button", { name: "Today’s case" }).click();
  const reading = pane(page, "Reading");
  await reading.getByRole("figure").scrollIntoViewIfNeeded();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await inspect(page, "casefile-plan");

  await openTab(page, "Board");
  await inspect(page, "casefile-generated-board");
  await pane(page, "Board")
    .getByRole("button", { name: /Question / })
    .first()
    .click();
  await confirm(page);
  await page.reload();
  await expect(reading).toContainText("statement");
  await inspect(page, "casefile-generated-statement");

  await giveUp(page);
  await expect(reading).toContainText(/Casefile \d{4}-\d\d-\d\d, Easy/);
  await inspect(page, "casefile-daily-result");
  await button(page, "Copy your result").click();
  await expect(page.getByText("It gives nothing away")).toBeVisible();
  expect(heard.text()).not.toMatch(/tricks\/|"steps"/);

  await expect(button(page, "Replay what happened")).toBeHidden();
  await button(page, "Show spoilers").click();
  await confirm(page, "Show them");
  await button(page, "Replay what happened").click();
  const replay = page.getByRole("dialog");
  await expect(replay.getByRole("row")).toHaveCount(7);
  await expect(replay.locator("s")).toHaveCount(1);
  for (const step of [2, 3, 4, 5]) {
    await button(page, "Later").click();
    if (step === 3) await inspect(page, "casefile-replay");
  }
  await expect(button(page, "Later")).toBeDisabled();
  await expect(replay).toContainText(", dead");
});

test("a new case starts from the lobby at the chosen difficulty, and another follows it", async ({
  device,
  isMobile,
}) => {
  test.skip(!isMobile, "One size is enough.");
  const page = await device();
  await host(page, "Casefile", "Ann");
  await choose(page, "radio", "A new case");
  await choose(page, "radio", "Hard");
  await inspect(page, "casefile-new-case");
  await button(page, "Start the game").click();
  const title = pane(page, "Reading").getByRole("heading").first();
  const first = await title.innerText();
  await giveUp(page);
  await expect(pane(page, "Reading")).toContainText("with 14 to pass");
  await button(page, "Another new case").click();
  await expect(pane(page, "Reading")).toContainText("Pass mark");
  await expect(title).not.toHaveText(first);
});
