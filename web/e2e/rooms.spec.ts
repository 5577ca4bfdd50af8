import { mkdirSync, writeFileSync } from "node:fs";
import { join as path } from "node:path";
import { button, expect, inspect, test } from "./support/fixtures";
import { Detective, openDrawer, stage } from "./support/manor";
import { choose, closeSheets, host, join, openPerson, outwait } from "./support/rooms";

test("the host seats a latecomer, lends a seat to a bot, removes someone and passes on hosting", async ({
  device,
}) => {
  const ann = await device();
  const room = await host(ann, "Manor", "Ann");
  await button(ann, "Start the game").click();
  await button(ann, "Continue").click();
  const screen = await device(`${room}/screen`);
  await expect(stage(screen)).toContainText("Ann’s turn");
  await inspect(screen, "shared-screen");

  const late = await device(room);
  await join(late, "<b>Bo</b>");
  await button(late, "Chat").click();
  await late.getByLabel("Message").fill("<img src=x onerror=alert(1)> hello");
  await button(late, "Send").click();
  await button(ann, "Chat, 1 unread").click();
  await expect(ann.getByRole("log")).toContainText("<b>Bo</b> <img src=x onerror=alert(1)> hello");
  await inspect(ann, "chat");
  await closeSheets(ann);
  await closeSheets(late);

  await openPerson(ann, "<b>Bo</b>");
  await inspect(ann, "person");
  await ann.getByRole("radio", { name: /^2: replace/ }).click();
  await button(ann, "Move").click();
  await expect(late.getByRole("dialog", { name: "Your cards" })).toBeVisible();
  await button(late, "Continue").click();

  await closeSheets(ann);
  await openPerson(ann, "<b>Bo</b>");
  await button(ann, "Let a bot play this seat").click();
  await button(late, "Take it back").click();
  await expect(late.getByText("A bot is playing your seat.")).toBeHidden();

  await closeSheets(ann);
  await openPerson(ann, "<b>Bo</b>");
  await button(ann, "Make host").click();
  await button(ann, "Pass hosting").click();
  await openPerson(late, "Ann");
  await button(late, "Remove from the room").click();
  await button(late, "Remove").click();
  await expect(ann.getByText("The host has removed you from this room.")).toBeVisible();
});

test("the host is offered a bot for a player who has gone, who may come back", async ({ device }) => {
  const ann = await device();
  await ann.clock.install();
  const room = await host(ann, "Manor", "Ann");
  const bo = await device(room);
  await join(bo, "Bo");
  await button(ann, "Start the game").click();
  await button(ann, "Continue").click();
  await bo.goto("about:blank");
  await outwait(ann, "Bo");
  await inspect(ann, "absentee");
  await button(ann, "Let a bot play").click();
  await expect(ann.getByText("Bo is away.")).toBeHidden();

  await bo.goto(room);
  await button(bo, "Take it back").click();
  await expect(bo.getByRole("dialog", { name: "Your cards" })).toBeVisible();
});

test("one device holds two seats behind a hand-over screen, and one moves to another device", async ({
  device,
}) => {
  const tablet = await device();
  await host(tablet, "Manor", "Ann");
  await button(tablet, "Add a player here").click();
  await join(tablet, "Bo");
  await choose(tablet, "switch", /Quick game/);
  await button(tablet, "Start the game").click();
  await expect(tablet.getByRole("heading", { name: "Pass to Ann" })).toBeVisible();
  await inspect(tablet, "hand-over");

  const hand = (page: typeof tablet) =>
    page.getByRole("dialog").getByRole("list", { name: "Your hand" }).innerText();
  await button(tablet, "I am Ann").click();
  const anns = await hand(tablet);
  await new Detective(tablet).playUntil("hand-over");
  await inspect(tablet, "pass-the-device");
  await button(tablet, "Pass the device").click();
  await expect(tablet.getByRole("list", { name: "Your hand" })).toHaveCount(0);
  await button(tablet, "I am Bo").click();
  expect(await hand(tablet)).not.toEqual(anns);
  await button(tablet, "Continue").click();

  await openPerson(tablet, "Bo");
  await button(tablet, "Move to another device").click();
  const link = await tablet.getByText(/#move=/).innerText();
  const phone = await device(link);
  await expect(stage(phone)).toContainText(/Show Ann a card|Ann asks for these/);
  await closeSheets(tablet);
  await button(tablet, "I am Ann").click();
  await expect(stage(tablet)).toContainText("Bo is answering…");

  const thief = await device(link);
  await expect(thief.getByText("That link has been used")).toBeVisible();
});

test("a set and a board dropped into the content folder are played, and a broken file is listed", async ({
  device,
  server,
}) => {
  mkdirSync(path(server.content, "cottage"));
  const set =
    "game: manor\nname: Cottage\nsuspects: [Ada, Ben, Cléo, Dev, Eli, Fay]\nweapons: [Ladle, Mop, Peg]\nrooms: [Pantry, Snug, Porch]\n";
  writeFileSync(path(server.content, "cottage", "set.yaml"), set);
  writeFileSync(
    path(server.content, "broken.yaml"),
    set.replace("Cottage", "Ruin").replace("weapons", "wepons"),
  );
  const map = [
    "AAAA####BBBB",
    "AAAA####BBBB",
    "AAAAAA##BBBB",
    ".^123456..^.",
    "....v.......",
    "##CCCCCCC###",
    "##CCCCCCC###",
    "##CCCCCCC###",
  ];
  writeFileSync(
    path(server.content, "lane.yaml"),
    `game: manor\nname: Lane\npassages: [[A, B]]\nmap: |\n  ${map.join("\n  ")}\n`,
  );

  const page = await device();
  await host(page, "Manor", "Ann");
  await page.getByText("“Ruin” cannot be played").click();
  await expect(page.getByText('"wepons" is not a key here. Did you mean "weapons"?')).toBeVisible();
  await choose(page, "radio", "Cottage");
  await expect(page.getByRole("alert")).toContainText("has 3 rooms and the board has 9");
  await choose(page, "radio", "Lane");
  await button(page, "Start the game").click();
  await button(page, "Continue").click();
  await button(page, "Roll").click();
  await expect(button(page, "Stay here")).toBeVisible();
  await inspect(page, "own-board");
  await openDrawer(page, "Cards");
  await expect(page.getByRole("region", { name: "Who" })).toContainText("Cléo");
});

test("an unknown room code is explained", async ({ device }) => {
  const page = await device("/r/ZZZZZ");
  await expect(page.getByText('There is no room with the code "ZZZZZ".')).toBeVisible();
});

test("a game whose code was cut off loads once the server is back", async ({ device, server }) => {
  const page = await device();
  await host(page, "Manor", "Ann");
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.getByRole("radio", { name: "Tangle" }).click();
  await expect(page.getByText("The game did not load")).toBeVisible();
  await page.unrouteAll();
  await server.kill();
  await server.start();
  await expect(page.getByRole("radio", { name: "Tangle" })).toBeChecked();
});
