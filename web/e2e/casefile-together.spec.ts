import { readdirSync, readFileSync } from "node:fs";
import { dirname, join as joinPath } from "node:path";
import type { Page } from "@playwright/test";
import { list, phrasesIn, WrittenCase } from "./support/case";
import { answer, ask, challenge, confirm, openTab, pane, questionOn, wiretap } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host, join } from "./support/rooms";
import { program } from "./support/server";

const firstCase = "while-she-lives/safe-crossing";

async function consultTerminal(page: Page, other: Page) {
  await openTab(page, "Terminal");
  const terminal = pane(page, "Terminal");
  await inspect(page, "casefile-records");
  await terminal
    .getByRole("button", { name: /Questioning/ })
    .first()
    .click();
  await expect(terminal.getByRole("article").first()).toContainText(/(low|medium|high) stress/);
  await inspect(page, "casefile-questioning");

  await button(page, "Signatures").click();
  await expect(terminal.getByText(/in \d+ places/).first()).toBeVisible();
  await terminal.getByRole("textbox").first().fill("Ask about this one");
  await page.keyboard.press("Enter");
  await inspect(page, "casefile-signatures");
  await openTab(other, "Terminal");
  await button(other, "Signatures").click();
  await expect(pane(other, "Terminal").getByRole("textbox").first()).toHaveValue("Ask about this one");
}

async function searchAndKeep(page: Page, other: Page, phrase: string) {
  await openTab(page, "Search");
  await page.getByLabel("Search all that you have read").fill(`"${phrase.toUpperCase()}"`);
  await expect(pane(page, "Search").getByRole("status")).toHaveText("1 result");
  await inspect(page, "casefile-search");
  await pane(page, "Search").getByRole("button").click();
  const mark = pane(page, "Reading").locator("mark");
  await expect(mark).toHaveText(phrase);
  await button(page, "Bookmark").first().click();
  await mark.selectText();
  await button(page, "Note this").click();
  await openTab(other, "Search");
  await expect(other.getByRole("heading", { name: "Bookmarks" })).toBeVisible();

  await openTab(other, "Notes");
  await other.getByLabel("A note for the team").fill("<b>Who</b> had a key?");
  await button(other, "Add note").click();
  await openTab(page, "Notes");
  await expect(pane(page, "Notes").getByRole("listitem")).toContainText(["<b>Who</b> had a key?", phrase]);
  await inspect(page, "casefile-notes");
}

async function pinUp(page: Page, other: Page) {
  for (const device of [page, other]) await openTab(device, "Pins");
  const pin = (device: Page, name: string) => button(device, new RegExp(`^\\w+ ${name}`));
  for (const [text, kind] of [
    ["A witness", "Person"],
    ["Tuesday night", "Date"],
  ] as const) {
    await button(page, "Add a pin").click();
    await page.getByLabel("What the pin says").fill(text);
    await choose(page, "radio", kind);
    await confirm(page, "Pin it");
    await expect(pin(other, text)).toBeVisible();
  }
  await pin(other, "A witness").press("Enter");
  await other.getByLabel("Tie a string to").selectOption("Tuesday night");
  await other.getByLabel("String to Tuesday night").fill("was there");
  await inspect(other, "casefile-pin");
  await confirm(other, "Save");
  await expect(pin(page, "A witness")).toHaveAccessibleName(/tied to Tuesday night \(was there\)/);

  const top = async () => (await pin(page, "A witness").boundingBox())?.y ?? 0;
  const before = await top();
  for (let press = 0; press < 3; press++) await pin(other, "A witness").press("ArrowUp");
  await expect.poll(top).toBeLessThan(before - 60);
  await inspect(page, "casefile-pins");
  for (const device of [page, other]) await openTab(device, "Notes");
}

test("three devices solve the first case, and are sent nothing before they unlock it", async ({ device }) => {
  const written = new WrittenCase(firstCase);
  const pages = [await device(), await device(), await device()] as const;
  const [ann, bo, cy] = pages;
  const taps = pages.map(wiretap);
  const heard = () => taps.map((tap) => tap.text()).join("\n");
  const expectNoLeak = async () => {
    expect(written.quotedIn(heard(), "locked")).toEqual([]);
    const ids = [...new Set(heard().match(/(?<="(picture|file)":")[^"]+/g))];
    const sent = await ann.evaluate(
      (all) => Promise.all(all.map(async (id) => (await fetch(`/art/${id}`)).text())),
      ids,
    );
    expect(new Set(sent)).toEqual(new Set(written.pictures(written.unlocked)));
  };

  const room = await host(ann, "Casefile", "Ann");
  await bo.goto(room);
  await join(bo, "Bo");
  await cy.goto(room);
  await join(cy, "Cy");
  await choose(ann, "radio", written.sections.title);
  await button(bo, /^Ivo Brandt/).click();
  await expect(button(ann, /^Ivo Brandt Played by Bo/)).toBeDisabled();
  await inspect(ann, "casefile-lobby");
  await button(ann, "Start the game").click();
  await expect(cy.getByRole("heading", { name: written.sections.title }).first()).toBeVisible();
  await inspect(cy, "casefile-introduction");

  for (const [made, step] of written.steps.entries()) {
    const page = pages[made % pages.length] ?? ann;
    if (step.startsWith("confront ")) await challenge(page, written.challenge(step.replace("confront ", "")));
    else await ask(page, step);
    if (made === 3) await inspect(page, "casefile-confirming");
    await expectNoLeak();
    await confirm(page);
    written.take(step);
    await expect.poll(() => taps.map((tap) => tap.actions())).toEqual(pages.map(() => made + 1));
    if (made === 1) await inspect(page, "casefile-card");
    if (made !== written.steps.length - 2) continue;

    await openTab(ann, "Board");
    await inspect(ann, "casefile-board");
    await consultTerminal(ann, bo);
    await searchAndKeep(bo, cy, phrasesIn(written.papers.get(written.steps[0] ?? "")?.text).at(-1) ?? "");
    await pinUp(cy, ann);
  }

  written.unlock("questions");
  for (const page of pages) await openTab(page, "Report");
  for (const [at, question] of written.questions.entries()) {
    if ((question.part ?? 1) > (written.questions[at - 1]?.part ?? 1)) {
      await button(ann, "Lock these answers").click();
      await confirm(ann);
    }
    const proof = written.proofOf(question);
    // The walkthrough may not have met the words for an additional question.
    if (proof.length === 0 && question["fill in"]) continue;
    await answer(at % 2 ? bo : cy, question, proof);
    const shown = questionOn(ann, question.ask);
    await expect(shown.getByRole("listitem")).toHaveCount(proof.length);
    await expect(shown.locator("input:checked, [data-filled=true]")).toHaveCount(
      list(question.answer).length,
    );
  }
  await inspect(ann, "casefile-report");
  await button(ann, "Hand it in").click();
  await expectNoLeak();
  await confirm(ann);
  for (const page of pages) {
    await expect(page.getByRole("heading", { name: "Case solved" })).toBeVisible();
    await expect(page.getByRole("heading", { name: "Epilogue" })).toBeVisible();
    await expect(pane(page, "Reading")).toContainText(phrasesIn(written.sections.debrief)[0] ?? "no debrief");
  }
  await inspect(bo, "casefile-epilogue");

  // The check can see what it looks for: it finds each paper that was read, and the missed ones once asked for.
  written.unlock("ending");
  await expectNoLeak();
  const wordy = [...written.unlocked].filter((name) => phrasesIn(written.papers.get(name)?.text).length > 0);
  expect(written.quotedIn(heard(), "all")).toEqual(expect.arrayContaining(wordy));
  await button(bo, "Show spoilers").click();
  await confirm(bo, "Show them");
  await expect(bo.getByRole("heading", { name: "What you never read" })).toBeVisible();
  expect(written.quotedIn(heard(), "locked").length).toBeGreaterThan(10);
  await openTab(bo, "Report");
  await inspect(bo, "casefile-marks");

  await openTab(ann, "Read");
  await button(ann, "Next case: Smoke Damage").click();
  await expect(ann.getByRole("radio", { name: "Smoke Damage" })).toBeChecked();
  await expect(button(ann, "Start the game")).toBeVisible();
});

test("the built client holds no text or picture of the case", () => {
  const written = new WrittenCase(firstCase);
  const client = readdirSync(joinPath(dirname(program), "client"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(joinPath(entry.parentPath, entry.name), "utf8"))
    .join("\n");
  expect(client).toContain("What you never read");
  expect(written.quotedIn(client, "all")).toEqual([]);
  expect(written.pictures(written.papers.keys()).filter((picture) => client.includes(picture))).toEqual([]);
});
