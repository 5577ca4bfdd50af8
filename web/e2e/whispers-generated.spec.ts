import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host } from "./support/rooms";
import { closeWhisper, handIn, readSchedule } from "./support/whispers";

test("a new case starts from the lobby at the chosen difficulty, and another follows it", async ({
  device,
  isMobile,
}) => {
  test.skip(!isMobile, "The other tests of Whispers cover a laptop.");
  const page = await device();
  await host(page, "Whispers", "Ann");
  await choose(page, "radio", "Instant");
  await choose(page, "radio", "A new case");
  await choose(page, "radio", /^Hard$/);
  await inspect(page, "whispers-new-case");
  await button(page, "Start the game").click();

  const prologue = page.getByRole("article", { name: "Prologue" });
  const card = page.getByRole("article", { name: "Your card" });
  const papers = async () => `${await prologue.innerText()} ${await card.innerText()}`;
  await expect(prologue).toContainText("Hard");
  const first = await papers();
  await inspect(page, "whispers-generated");
  const schedule = await readSchedule(page);
  await button(page, "I have read my card").click();
  for (const [round, pair] of schedule.entries()) {
    if (pair.some(({ to }) => to === 0)) await closeWhisper(page);
    else {
      await button(page, "Whisper my card").click();
      if (round > 0) await button(page, /^Whisper to/).click();
    }
  }
  await button(page, "Ready for the questions").click();
  for (const number of [1, 2, 3])
    await page
      .getByRole("group", { name: new RegExp(`^${number}\\. `) })
      .getByRole("radio")
      .first()
      .check();
  await handIn(page);

  await button(page, "Another new case").click();
  await expect(card).toBeVisible();
  expect(await papers()).not.toBe(first);
});
