import { cpSync, writeFileSync } from "node:fs";
import { phrasesIn, WrittenCase } from "./support/case";
import { ask, confirm, openTab, pane } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, closeSheets, host, join, outwait } from "./support/rooms";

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
    await expect(pane(page, "Reading").getByRole("article").first()).toContainText("Lead 2");
});

test("two who share a device each vote", async ({ device }) => {
  const ann = await device();
  const room = await host(ann, "Casefile", "Ann");
  await button(ann, "Add a player here").click();
  await join(ann, "Cy");
  const bo = await device(room);
  await join(bo, "Bo");
  await choose(ann, "radio", title);
  await choose(ann, "switch", /majority/);
  await expect(bo.getByText(`Case: ${title}`)).toBeInViewport();
  await inspect(ann, "casefile-lobby-names-case");
  await button(ann, "Start the game").click();

  await ask(ann, "2");
  await confirm(ann, "Put it to the team");
  await inspect(ann, "casefile-vote-shared");
  await ann
    .getByRole("group", { name: "Cy’s vote" })
    .getByRole("button", { name: "Agree", exact: true })
    .click();
  await button(bo, "A new card is out").click();
  await expect(pane(bo, "Reading").getByRole("article").first()).toContainText("Lead 2");
});

test("a vote goes on without someone who has left, who may come back", async ({ device }) => {
  const ann = await device();
  await ann.clock.install();
  const room = await host(ann, "Casefile", "Ann");
  const bo = await device(room);
  await join(bo, "Bo");
  await choose(ann, "radio", title);
  await choose(ann, "switch", /majority/);
  await button(ann, "Start the game").click();
  await bo.goto("about:blank");
  await ask(ann, "2");
  await confirm(ann, "Put it to the team");
  await outwait(ann, "Bo");
  await button(ann, "Vote without them").click();
  await button(ann, "Go ahead").click();
  await expect(pane(ann, "Reading").getByRole("article").first()).toContainText("Lead 2");

  await bo.goto(room);
  await button(bo, "Rejoin").click();
  await expect(button(bo, "Rejoin")).toBeHidden();
});

test("a choice between leads warns of its overtime", async ({ device }) => {
  const page = await device();
  await page.getByRole("region", { name: "Casefile" }).getByRole("button", { name: "Play alone" }).click();
  for (const step of ["1", "3", "report", "5"]) {
    await ask(page, step);
    await confirm(page);
  }
  await ask(page, "choose 6");
  await expect(page.getByRole("dialog")).toContainText("That could reach your limit");
  await inspect(page, "casefile-choice-overtime");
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
  await expect(reading.getByRole("article").first()).toContainText("Back of lead 1");

  await ask(page, "Close the case early");
  await confirm(page);
  await button(page, "Hand it in").click();
  await confirm(page);
  await expect(page.getByRole("heading", { name: "Case unsolved" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "What really happened" })).toBeHidden();
  await inspect(page, "casefile-unsolved");
});

test("the next case shows the last one's cards, notes and pins", async ({ device, server }) => {
  const starter = new WrittenCase("starter");
  const heading = "game: casefile\nformat: 1\ntitle: Twice Over\nblurb: One case, twice.";
  for (const name of ["Once", "Again"]) {
    const folder = `${server.content}/twice/${name.toLowerCase()}`;
    cpSync(starter.folder, folder, { recursive: true });
    writeFileSync(`${folder}/case.yaml`, starter.file("case.yaml").replace(title, name));
  }
  writeFileSync(`${server.content}/twice/campaign.yaml`, `${heading}\ncases: [once, again]\n`);

  const page = await device();
  await host(page, "Casefile", "Ann");
  await choose(page, "radio", "Once");
  await button(page, "Start the game").click();
  await button(page, "Pin this card").first().click();
  await confirm(page, "Pin it");
  await ask(page, "1");
  await confirm(page);
  const phrase = phrasesIn(starter.papers.get("1")?.text)[0] ?? "";
  await pane(page, "Reading").getByText(phrase).selectText();
  await button(page, "Note this").click();
  await pane(page, "Reading").getByText(phrase).selectText();
  await button(page, "Pin this").click();
  await page.getByLabel("What the pin says").fill("The scene");
  await confirm(page, "Pin it");
  await ask(page, "Close the case early");
  await confirm(page);
  await button(page, "Hand it in").click();
  await confirm(page);
  await button(page, "Next case: Again").click();

  await expect(pane(page, "Reading").getByText("Previously: Once")).toBeVisible();
  await inspect(page, "casefile-recap");
  await openTab(page, "Search");
  await page.getByLabel("Search all that you have read").fill(phrase);
  await expect(pane(page, "Search").getByRole("button")).toContainText(["Lead 1 · Once", "A note by Ann"]);
  await page.getByLabel("Search all that you have read").fill("epilogue");
  await expect(pane(page, "Search").getByRole("button")).toContainText(["The ending · Once"]);

  await openTab(page, "Pins");
  const scene = button(page, /^evidence The scene/);
  const heads = page.locator(".react-flow__handle");
  await heads.first().dragTo(heads.last(), { steps: 4 });
  await expect(scene).toHaveAccessibleName(/tied to/);
  const node = page.locator(".react-flow__node").filter({ has: scene });
  const before = await node.evaluate(({ style }) => style.transform);
  await scene.dragTo(page.locator(".react-flow__pane"), { targetPosition: { x: 120, y: 400 }, steps: 4 });
  const after = await node.evaluate(({ style }) => style.transform);
  expect(after).not.toBe(before);
  await openTab(page, "Notes");
  await openTab(page, "Pins");
  await expect.poll(() => node.evaluate(({ style }) => style.transform)).toBe(after);
  await openTab(page, "Notes");
  await button(page, /^Lead 1: /).click();
  await expect(pane(page, "Reading").getByRole("article").first()).toContainText(phrase);
});
