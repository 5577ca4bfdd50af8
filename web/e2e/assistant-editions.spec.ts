import type { Locator, Page } from "@playwright/test";
import { choose, tap, turn, turns, view } from "./support/assistant";
import { fingerOn, middleOf } from "./support/finger";
import { button, expect, inspect, test } from "./support/fixtures";

const box = "Who: Heron, Otter, Stoat\nHow: Net, Oar, Rope\nWhere: Ford, Lock, Mill";
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });

async function seat(page: Page, names: string[]) {
  await page.getByLabel("Card names").fill(box);
  await tap(page, "Next");
  for (let last = 4; last > names.length; last--) await tap(page, `Remove Player ${last}`);
  for (const [seat, name] of names.entries()) await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
}

async function drag(page: Page, card: Locator, target: Locator) {
  const to = await middleOf(target);
  const from = await middleOf(card);
  if (test.info().project.name === "phone") {
    const finger = await fingerOn(page);
    await finger.down(from);
    await expect(card).toHaveCSS("opacity", "0.3");
    await finger.move(to);
    await expect(target.locator("xpath=ancestor::div[1]")).not.toHaveCSS("box-shadow", "none");
    await finger.up();
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    await page.mouse.up();
  }
  // dnd-kit swallows clicks for 50 ms after a drop, and a longer timer in the page is sure to fire after its own.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
}

test("everyone shows a card, with advice on which, and a card is renamed", async ({ device }) => {
  const page = await device("/assistant");
  await seat(page, ["Ana", "Bo", "Cy"]);
  await page.getByRole("switch", { name: /^Everyone who can/ }).check();
  await inspect(page, "editions-setup");
  await tap(page, "Next", "Heron", "Rope", "Start");

  await tap(page, "Otter", "Net", "Mill", "Bo showed Otter", "Bo showed Net", "Cy showed Mill");
  await inspect(page, "editions-own-guess");
  await page.reload();
  await tap(page, "That is everyone");
  await tap(page, "Heron", "Rope", "Mill", "You showed Rope", "Cy", "That is everyone");
  await choose(page, "Bo");
  await tap(page, "Heron", "Rope", "Mill");
  await expect(page.getByText("If you are asked, show Rope. Bo has seen it before")).toBeVisible();
  await inspect(page, "editions-which-to-show");

  await tap(page, "Game and files", "Rename a card");
  await page.getByRole("dialog").getByRole("button", { name: "Rope" }).click();
  await page.getByLabel("New name").fill("otter");
  await tap(page, "Rename");
  await expect(page.getByRole("alert")).toContainText("already a card");
  await inspect(page, "editions-rename");
  await page.getByLabel("New name").fill("Cord, frayed");
  await page.keyboard.press("Enter");
  await tap(page, "Dismiss", "You showed Cord, frayed", "Cy", "That is everyone");

  await view(page, "Turns");
  await expect(turn(page, 1)).toContainText("Bo showed Net; Cy showed Mill");
  await expect(turn(page, 2)).toContainText("You showed Cord, frayed; Cy showed a card");
  await turn(page, 1).click();
  await inspect(page, "editions-change");
  await tap(page, "Close");
  await view(page, "Odds");
  await tap(page, "Net, Bo: yes");
  await expect(page.getByRole("dialog")).toContainText("Bo showed Net (turn 1)");
});

test("a card that nobody shows may be face down", async ({ device }) => {
  const page = await device("/assistant");
  await seat(page, ["Ana", "Bo"]);
  await page.getByLabel("Face-down cards").selectOption("2");
  await tap(page, "Next", "Heron", "Rope", "Start", "Stoat", "Oar", "Lock", "Nobody");
  await view(page, "Odds");
  await expect(button(page, "Stoat, Envelope: 74%")).toBeVisible();
  await expect(heading(page, "Solved")).toHaveCount(0);
  await inspect(page, "editions-face-down");
  await tap(page, "Stoat, Face down: 26%");
  await expect(page.getByRole("dialog")).toContainText("It is face down in 26% of the 23 deals");
});

test("a clash offers another hand size, guesser or card", async ({ device }) => {
  const page = await device("/assistant");
  await seat(page, ["Ana", "Bo", "Cy"]);
  await page.getByLabel("Cards held by Bo").selectOption("1");
  await page.getByLabel("Cards held by Cy").selectOption("3");
  await tap(page, "Next", "Heron", "Rope", "Start", "Otter", "Net", "Mill", "Bo showed Net");
  await choose(page, "Cy");
  await tap(page, "Stoat", "Oar", "Ford", "Bo");
  await expect(page.getByText(/A wrong hand size would explain it/)).toBeVisible();
  await view(page, "Odds");
  await inspect(page, "editions-clash");
  await tap(page, "Bo has 2 cards, and Cy has 2 cards");
  await view(page, "Odds");
  await expect(button(page, "Net, Bo: yes")).toBeVisible();

  await view(page, "Enter");
  await choose(page, "Cy");
  await tap(page, "Heron", "Net", "Lock");
  await expect(button(page, "You showed Heron")).toBeVisible();
  await inspect(page, "editions-in-turn");
  await tap(page, "Bo");
  await view(page, "Odds");
  await page.getByText("A wrong guesser would explain it").click();
  await page.getByText("A wrongly named card would explain it").click();
  await expect(button(page, "Otter, not Heron")).toBeVisible();
  await inspect(page, "editions-slips");
  await tap(page, "You guessed");
  await expect(button(page, "Net, Bo: yes")).toBeVisible();
});

test("a pasted list is corrected, saved, and shared by a link", async ({ device }) => {
  const page = await device("/assistant");
  await page
    .getByLabel("Card names")
    .fill("Moons\nIo\nTitan\nTug\n\nCraft\nSkiff\nBarge\nDecks\nHold\nBridge");
  await inspect(page, "lists-reading");
  await tap(page, "Make each first card a heading", "Decks");
  await inspect(page, "lists-correction");
  await tap(page, "It is a heading, not a card");
  await drag(page, button(page, "Tug"), heading(page, "Craft · 2"));
  await expect(heading(page, "Craft · 3")).toBeVisible();
  await button(page, "Undo").click();
  await expect(heading(page, "Craft · 2")).toBeVisible();
  await button(page, "Tug").press("Enter");
  await button(page, "Move to Craft").press("Enter");
  await page.reload();
  await expect(page.getByLabel("Card names")).toHaveValue(
    "Moons: Io, Titan\n\nCraft: Skiff, Barge, Tug\n\nDecks: Hold, Bridge",
  );

  await tap(page, "Save or share");
  await page.getByLabel("Name of the list").fill("Orbit");
  await tap(page, "Save");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await inspect(page, "lists-share");

  const other = await device(link);
  await expect(other.getByRole("dialog")).toContainText("Skiff · Barge · Tug");
  await inspect(other, "lists-offered");
  await tap(other, "Save");
  await expect(heading(other, "Craft · 3")).toBeVisible();
  await other.getByLabel("Card names").fill(box);
  await expect(heading(other, "Who · 3")).toBeVisible();
  await tap(other, "Save or share");
  await other.getByLabel("Name of the list").fill("River");
  await tap(other, "Save", "Close");
  await other.reload();
  await tap(other, "Orbit");
  await expect(heading(other, "Moons · 2")).toBeVisible();
  await inspect(other, "lists-saved");
  await tap(other, "Share or delete Orbit", "Delete", "Delete");
  await expect(button(other, "Orbit")).toHaveCount(0);
  await expect(button(other, "River")).toBeVisible();
  await other.goto(link.slice(0, -9));
  await expect(other.getByText("damaged or cut short")).toBeVisible();
});

/** Opens the assistant on notes that are already in the browser. */
async function openStored(page: Page, present: object) {
  const history = JSON.stringify({ past: [], present, future: [] });
  await page.evaluate((text) => localStorage.setItem("inquest.1.assistant.notes", text), history);
  await page.goto("/assistant");
}

test("notes that version 1.0.0 stored open whole", async ({ device }) => {
  const page = await device();
  await openStored(page, {
    categories: [
      { name: "Who", cards: ["Heron", "Otter", "Stoat"] },
      { name: "How", cards: ["Net", "Oar", "Rope"] },
    ],
    players: ["Ana", "Bo", "Cy"].map((name) => ({ name, cards: 1 })),
    me: 0,
    hand: [0],
    face_up: [5],
    turns: [
      { type: "guess", by: 0, cards: [1, 3], shown_by: 2, card: 3, passed: [] },
      { type: "wrong_accusation", by: 1, cards: [1, 3] },
      { type: "fact", owner: 3, card: 2, held: false },
    ],
  });
  await view(page, "Turns");
  await expect(turns(page)).toHaveText([
    /Stoat is not in the envelope/,
    /Bo wrongly accused Otter · Net/,
    /You guessed Otter · Net Cy showed Net; nobody passed/,
  ]);
  await view(page, "Odds");
  await expect(page.getByRole("region", { name: "Solved" })).toContainText("Otter · Oar");
});

test("the grid of a large game does not wait for the likeliest envelopes", async ({ device }) => {
  const page = await device();
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/assistant/analysis", (route) => released.then(() => route.continue()));
  const range = (length: number) => [...Array(length).keys()];
  await openStored(page, {
    categories: range(3).map((kind) => ({
      name: `Kind ${kind}`,
      cards: range(11).map((card) => `${kind}/${card}`),
    })),
    players: range(10).map((player) => ({ name: `Player ${player + 1}`, cards: 3 })),
    hand: [],
    face_up: [],
    turns: [],
  });
  await view(page, "Odds");
  await expect(button(page, "0/0, Envelope: 9%")).toBeVisible();
  await expect(page.getByText("Ranking them…")).toBeVisible();
  release();
  await expect(page.getByText("1,331 possible")).toBeVisible();
});
