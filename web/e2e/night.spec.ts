import type { Page } from "@playwright/test";
import { ask, confirm, pane } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { ending, holdNet, look, move, openCatch } from "./support/foxtrail";
import { stage } from "./support/manor";
import { choose, host, join, openPerson } from "./support/rooms";

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const television = { viewport: { width: 1280, height: 720 } };

const seats = (page: Page) => page.getByRole("region", { name: "Players" }).getByRole("listitem");
const hand = (page: Page) => page.getByRole("dialog").getByRole("list", { name: "Your hand" }).innerText();
const onEach = (pages: Page[], work: (page: Page) => Promise<unknown>) => Promise.all(pages.map(work));

async function leave(page: Page, name: string) {
  await openPerson(page, name);
  await button(page, "Leave the room").click();
  await page.getByRole("dialog", { name: "Leave the room?" }).getByRole("button", { name: "Leave" }).click();
  await expect(page).toHaveURL("/");
  await page.close();
}

async function endGame(page: Page) {
  await button(page, "Players and room").click();
  await button(page, "End this game").click();
  await button(page, "End the game").click();
}

/** Plays one turn of Foxtrail on the device whose turn it is, with no more thought than it needs. */
async function takeFoxtrailTurn(page: Page) {
  await move(button(page, "Foxes"));
  const theirs = page.getByRole("list", { name: "Players, in turn order" });
  const next = page.locator("[data-next=true]:visible").first();
  for (;;) {
    await expect(next.or(theirs)).toBeVisible();
    if (await theirs.isVisible()) return;
    await move(next);
  }
}

test.skip(({ isMobile }) => isMobile, "One run has both sizes of screen.");

test("five phones and a television go through all five games as people come and go", async ({ device }) => {
  const ann = await device("/", phone);
  const room = await host(ann, "Manor", "Ann");
  const arrive = async (name: string) => {
    const page = await device(room, phone);
    await join(page, name);
    return page;
  };
  const [bo, cy, di, eve] = [await arrive("Bo"), await arrive("Cy"), await arrive("Di"), await arrive("Eve")];
  const screen = await device(room, television);
  await button(screen, "Shared screen").click();
  await expect(screen).toHaveURL(`${room}/screen`);

  // In Manor a latecomer takes over a leaver's cards.
  await button(ann, "Start the game").click();
  const cards = await hand(cy);
  await onEach([ann, cy], (page) => button(page, "Continue").click());
  await leave(cy, "Cy");
  const fay = await arrive("Fay");
  await expect(fay.getByText("You are watching. Ann can let you in.")).toBeVisible();
  await button(ann, "Give a seat").click();
  await ann.getByRole("radio", { name: /^3: replace/ }).click();
  await button(ann, "Move").click();
  expect(await hand(fay)).toBe(cards);
  await button(ann, "Roll").click();
  await expect(stage(screen)).toContainText("Ann is moving");
  await endGame(ann);

  // Foxtrail has four seats, so the fifth person shares one, and can play it from her own phone.
  await choose(ann, "radio", "Foxtrail");
  await expect(seats(screen)).toContainText(["Ann", "Bo", "Fay", "With Eve", "With Di"]);
  await inspect(screen, "night-lobby");
  await button(ann, "Start the game").click();
  await onEach([ann, bo, fay, di, eve], (page) => button(page, "Close").click());
  for (const page of [ann, bo, fay]) await takeFoxtrailTurn(page);
  await expect(screen.getByRole("region", { name: "Di and Eve’s turn" })).toBeVisible();
  await expect(button(di, "Catch")).toBeVisible();
  await inspect(bo, "night-foxtrail-waiting");
  await openCatch(eve, (await look(eve)).fitting[0] ?? "");
  await holdNet(eve);
  await expect(ending(screen)).toContainText("Waiting for Ann to choose what is next");
  await button(ann, "Play something else").click();

  // In Whispers the pair are one agent, with one card.
  await choose(ann, "radio", "Whispers");
  await button(ann, "Start the game").click();
  await button(ann, /^We are in one room/).click();
  const [dis, eves, bos] = await onEach([di, eve, bo], (page) =>
    page.getByRole("article", { name: "Your card" }).innerText(),
  );
  expect(eves).toBe(dis);
  expect(bos).not.toBe(dis);
  await expect(screen.getByRole("region", { name: "Who whispers to whom" })).toBeVisible();
  await expect(screen.getByRole("article", { name: "Your card" })).toBeHidden();
  await endGame(ann);

  // Tangle has a seat for everyone again.
  await choose(ann, "radio", "Tangle");
  await button(ann, "Start the game").click();
  const rivals = screen.getByRole("list", { name: "Players, in turn order" }).getByRole("listitem");
  await expect(rivals).toContainText(["Ann", "Bo", "Fay", "Di", "Eve"]);
  for (const newcomer of [ann, eve]) await button(newcomer, "Continue").click();
  await expect(button(eve, /^Your suspect/)).toBeVisible();
  await endGame(ann);

  // The host goes home between games, and leaves no bot behind.
  await choose(ann, "radio", "Casefile");
  await leave(ann, "Ann");
  await expect(seats(screen)).toHaveText([/Bo/, /Fay/, /Di/, /Eve/]);
  await button(bo, "Start the game").click();
  await ask(fay, "1");
  await confirm(fay);
  await expect(pane(screen, "Reading").getByRole("article").first()).toContainText("Lead 1 ");
});
