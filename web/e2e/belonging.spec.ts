// Who a room belongs to, and how they get back into it.

import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { closeSheets, host, join, openPerson } from "./support/rooms";
import { program, type Server } from "./support/server";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

const hand = (page: Page) => page.getByRole("dialog").getByRole("list", { name: "Your hand" });
const players = (page: Page) => page.getByRole("region", { name: "Players" });
const rooms = (server: Server, ...flags: string[]) =>
  execFileSync(program, ["rooms", "--data", server.data, ...flags], {
    encoding: "utf8",
    stdio: "pipe",
  }).trim();

/** The link's address is the server's own, which is a secure origin, unlike that of the other pages. */
const pathOf = (link: string) => link.replace(/^https?:\/\/[^/]+/, "");

async function startManor(ann: Page) {
  await button(ann, "Start the game").click();
  return hand(ann).innerText();
}

test("a stranger with the code of a campaign only watches, and its host then lets them in", async ({
  device,
}) => {
  const ann = await device();
  const room = await host(ann, "Casefile", "Ann");
  await button(ann, "Chat").click();
  await ann.getByLabel("Message").fill("The butler did it");
  await button(ann, "Send").click();
  await expect(ann.getByRole("log")).toContainText("butler");
  await ann.goto("about:blank");

  const eve = await device(room);
  await expect(eve.getByText("Away")).toBeAttached();
  await join(eve, "Eve");
  await expect(eve.getByText("Nobody is here to let you in.")).toBeVisible();
  await expect(button(eve, /host instead/)).toBeHidden();
  await inspect(eve, "watching-lobby");
  await button(eve, "Chat").click();
  await expect(eve.getByRole("log")).not.toContainText("butler");

  await ann.goto(room);
  await expect(ann.getByText("Eve is waiting to join.")).toBeVisible();
  await inspect(ann, "let-in");
  await button(ann, "Let in").dblclick();
  await expect(players(ann).getByRole("button", { name: /^2 Eve/ })).toBeVisible();
  await expect(eve.getByRole("log")).toContainText("butler");
});

test("a player whose storage was erased has their name, seat and rooms back", async ({ device }) => {
  const ann = await device();
  await host(ann, "Manor", "Ann");
  const cards = await startManor(ann);
  await ann.goto("/healthz");
  await ann.evaluate(() => localStorage.clear());

  await ann.goto("/");
  await expect(button(ann, "Playing as Ann. Change")).toBeVisible();
  await ann.getByRole("link", { name: /Manor alone/ }).click();
  await expect(hand(ann)).toHaveText(cards, { useInnerText: true });
});

test("a return link works at the server's new address, and loses nothing that was played there", async ({
  device,
  server,
}) => {
  const ann = await device();
  await host(ann, "Manor", "Ann");
  await openPerson(ann, "Ann");
  await button(ann, "Your return link").click();
  const link = await ann.getByText(/#return=/).innerText();
  await inspect(ann, "return-link");
  await closeSheets(ann);
  const cards = await startManor(ann);

  await ann.goto(`http://127.0.0.1:${server.port}/`);
  await host(ann, "Tangle", "Nan");
  await button(ann, "Start the game").click();
  await button(ann, "Continue").click();
  await ann.goto(`http://127.0.0.1:${server.port}/`);
  await button(ann, "Your return link").click();
  await ann.getByLabel("Paste an earlier link").fill(link);
  await button(ann, "Return").click();
  await expect(ann.getByRole("dialog", { name: "Carry on as Ann?" })).toBeVisible();
  await inspect(ann, "returning");
  await button(ann, "Carry on").click();
  await ann.getByRole("link", { name: /Manor alone/ }).click();
  await expect(hand(ann)).toHaveText(cards, { useInnerText: true });

  await button(ann, "Continue").click();
  await ann.goBack();
  await button(ann, "Your return link").click();
  await button(ann, "Switch back to Nan").click();
  await button(ann, "Carry on").click();
  await expect(ann.getByRole("link", { name: /Tangle alone/ })).toBeVisible();
});

test("the owner's command hands a lone game back, once", async ({ device, server }) => {
  const ann = await device();
  const code = (await host(ann, "Manor", "Ann")).slice(3);
  const cards = await startManor(ann);
  await ann.close();

  expect(JSON.parse(rooms(server, "--json"))).toEqual({
    code,
    game: "manor",
    people: ["Ann"],
    last_played: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
  });
  const link = rooms(server, "--link", code.toLowerCase());
  expect(link).toContain(`http://localhost:${server.port}/r/${code}#`);
  await expect(hand(await device(pathOf(link)))).toHaveText(cards, { useInnerText: true });
  await expect((await device(pathOf(link))).getByText("That link has been used")).toBeVisible();
});

test("the owner hands a room back in the browser, and its new host recognises a friend", async ({
  device,
  server,
}) => {
  const ann = await device();
  const room = await host(ann, "Manor", "Ann");
  const bo = await device(room);
  await join(bo, "Bo");
  const anns = await startManor(ann);
  const bos = await hand(bo).innerText();
  await Promise.all([ann.close(), bo.close()]);

  const owner = await device(`/library#host=${server.hostKey()}`);
  await button(owner, "Rooms on this server").click();
  await expect(owner.getByText("Ann and Bo")).toBeVisible();
  await inspect(owner, "owner-rooms");
  await button(owner, "Hand back").click();
  const link = await owner.getByText(/#hosting=/).innerText();
  await inspect(owner, "hand-back");

  const newBo = await device(link);
  await expect(button(newBo, /I am Bo/)).toBeVisible();
  await inspect(newBo, "who-are-you");
  await newBo.reload();
  await button(newBo, /I am Bo/).click();
  await expect(hand(newBo)).toHaveText(bos, { useInnerText: true });
  await closeSheets(newBo);

  const newAnn = await device(room);
  await join(newAnn, "Ann");
  await expect(newAnn.getByText("Bo can confirm that you are Ann.")).toBeVisible();
  await inspect(newAnn, "waiting-to-be-recognised");
  await expect(hand(newAnn)).toBeHidden();
  await inspect(newBo, "is-ann-back");
  await button(newBo, "Let back in").click();
  await button(newBo, "Yes, let them in").click();
  await button(newAnn, "I am Ann").click();
  await expect(hand(newAnn)).toHaveText(anns, { useInnerText: true });
});
