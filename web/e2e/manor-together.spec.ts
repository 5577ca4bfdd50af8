import { button, expect, inspect, test } from "./support/fixtures";
import { Detective, ending, openDrawer } from "./support/manor";
import { closeSheets, host, join } from "./support/rooms";

test("three devices finish one game, through a reload and a killed server", async ({ device, server }) => {
  const ann = await device();
  const room = await host(ann, "Manor", "Ann");
  const bo = await device();
  await bo.getByLabel("Room code").fill(room.slice(3).toLowerCase());
  await button(bo, "Join").click();
  await expect(bo.getByRole("dialog")).toBeVisible();
  await inspect(bo, "join");
  await join(bo, "Bo");
  const cy = await device(room);
  await join(cy, "Cy");
  await button(ann, /Intermediate bot/).click();
  await button(ann, "Remove").click();
  await expect(button(ann, /Intermediate bot/)).toBeHidden();
  await expect(ann.getByRole("dialog")).toBeHidden();
  await inspect(ann, "lobby");
  await ann.getByRole("radio", { name: "Miss Okoro" }).click();
  await expect(bo.getByRole("radio", { name: "Miss Okoro" })).toBeDisabled();
  await ann.getByRole("switch", { name: /Pass automatically/ }).click();
  await button(ann, "Start the game").click();

  const pages = [ann, bo, cy];
  const detectives = pages.map((page) => new Detective(page));
  const play = async (moves: number) => {
    for (let made = 0; made < moves && !(await ending(ann).isVisible()); ) {
      for (const detective of detectives) made += (await detective.step()) === "waiting" ? 0 : 1;
    }
  };
  const logOf = async (page: typeof ann) => {
    await expect(page.getByRole("img", { name: /^The board/, includeHidden: true })).toBeVisible();
    if (await button(page, "Continue").isVisible()) await button(page, "Continue").click();
    await openDrawer(page, "Log");
    const text = await page
      .getByRole("listitem")
      .filter({ hasText: /Turn \d/ })
      .allInnerTexts();
    await closeSheets(page);
    return text;
  };

  await play(14);
  await bo.waitForTimeout(500);
  const beforeReload = await logOf(bo);
  expect(beforeReload.length).toBeGreaterThan(1);
  await bo.reload();
  expect(await logOf(bo)).toEqual(beforeReload);

  await play(8);
  await cy.waitForTimeout(500);
  const beforeKill = await logOf(cy);
  await server.kill();
  await expect(ann.getByText("Reconnecting…")).toBeVisible();
  await server.start();
  for (const page of pages) await expect(page.getByText("Reconnecting…")).toBeHidden();
  await cy.reload();
  expect(await logOf(cy)).toEqual(beforeKill);

  await play(Number.POSITIVE_INFINITY);
  const verdicts = await Promise.all(pages.map((page) => ending(page).getByRole("heading").innerText()));
  expect(verdicts.filter((verdict) => verdict === "You solved it!")).toHaveLength(1);
  await inspect(bo, "over-together");
});

test("a move made while the server is down is played once when it returns", async ({ device, server }) => {
  const page = await device();
  await page.getByRole("region", { name: "Manor" }).getByRole("button", { name: "Play alone" }).click();
  await button(page, "Continue").click();
  await server.kill();
  await button(page, "Roll").click();
  await server.start();
  await expect(button(page, "Stay here")).toBeVisible();
  await openDrawer(page, "Log");
  await expect(page.getByRole("listitem").getByText(/^You rolled \d and \d\.$/)).toHaveCount(1);
});
