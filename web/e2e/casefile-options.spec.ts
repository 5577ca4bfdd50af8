import { WrittenCase } from "./support/case";
import { ask, confirm, openTab, pane } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, closeSheets, host, join } from "./support/rooms";

const { title } = new WrittenCase("starter").sections;

test("a majority decides, and a question lapses when a team-mate gets in first", async ({ device }) => {
  const ann = await device();
  const bo = await device(await host(ann, "Casefile", "Ann"));
  await join(bo, "Bo");
  await choose(ann, "radio", title);
  await choose(ann, "switch", /majority/);
  await button(ann, "Start the game").click();

  await ask(bo, "end");
  await ask(ann, "1");
  await confirm(ann, "Put it to the team");
  await expect(pane(bo, "Vote")).toContainText("Ann proposes to follow lead 1.");
  await expect(bo.getByRole("dialog")).toBeHidden();
  await inspect(bo, "casefile-vote");
  await button(bo, "Disagree").click();
  await expect(pane(ann, "Vote")).toBeHidden();
  await expect(ann.getByRole("main")).toContainText("08:00 Day 1");

  await ask(ann, "2");
  await confirm(ann, "Put it to the team");
  await button(bo, "Agree").click();
  for (const page of [ann, bo])
    await expect(pane(page, "Reading").getByRole("article")).toContainText("Lead 2");
});

test("one player uses links, hints, an ability and typed signatures, then fails", async ({ device }) => {
  const page = await device();
  await host(page, "Casefile", "Ann");
  await choose(page, "radio", title);
  await choose(page, "switch", /Type signatures/);
  await button(page, /^Ivo Brandt/).click();
  await expect(button(page, /^Ivo Brandt/)).toHaveAttribute("aria-pressed", "true");
  await button(page, "Start the game").click();

  await openTab(page, "Board");
  await button(page, "Hint").click();
  await button(page, "Give us a nudge").click();
  await button(page, "Tell us more").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await inspect(page, "casefile-hints");
  await closeSheets(page);

  await ask(page, "1");
  await confirm(page);
  const reading = pane(page, "Reading");
  await reading.getByRole("link", { name: / 3$/ }).click();
  await expect(page.getByRole("dialog")).toContainText("You give up the chance to dig deeper into 1.");
  await confirm(page);
  const code = await reading.locator("code").first().innerText();
  await reading.getByRole("link", { name: code }).click();
  await page.getByLabel("2 signatures to file").fill("nonsense");
  await button(page, "File").click();
  await expect(page.getByText(/You have not come across the signature/)).toBeVisible();
  await page.getByLabel("2 signatures to file").fill(code.toLowerCase());
  await button(page, "File").click();
  await expect(page.getByLabel("1 signature to file")).toBeEmpty();

  await openTab(page, "Board");
  await button(page, "Team").click();
  await inspect(page, "casefile-team");
  await button(page, "Take a second look at lead 1").click();
  await confirm(page);
  await expect(reading.getByRole("article")).toContainText("Back of lead 1");

  await ask(page, "Close the case early");
  await confirm(page);
  await button(page, "Hand it in").click();
  await confirm(page);
  await expect(page.getByRole("heading", { name: "Case unsolved" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "What really happened" })).toBeHidden();
  await inspect(page, "casefile-unsolved");
});
