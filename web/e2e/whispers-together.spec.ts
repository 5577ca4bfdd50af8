import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, closeSheets, host, join } from "./support/rooms";
import {
  agents,
  closeWhisper,
  everythingOn,
  handIn,
  installExample,
  pickAnswers,
  readSchedule,
  rightAnswers,
  task,
  turnTo,
} from "./support/whispers";

const names = ["Ann", "Bo", "Cy", "Di"];
const phone = { width: 360, height: 740 };
const secret = "marzipan <b>heron</b>";

/** Cy and Di share a device, which each takes up before acting. */
async function takeUp(page: Page, name: string) {
  const cover = button(page, `I am ${name}`);
  const putDown = button(page, /^(Pass the device|Hide cards)$/);
  await expect(cover.or(putDown)).toBeVisible();
  if (await putDown.isVisible()) await putDown.click();
  await cover.click();
}

async function whisperInWriting(speaker: Page, listener: string, text: string) {
  await button(speaker, "My card").click();
  const field = speaker.getByLabel("Your whisper");
  await expect(field).toHaveValue(/^\w+’s card says: \w/);
  await field.fill(`${await field.inputValue()}\n${text}`);
  if (text === secret) await inspect(speaker, "whispers-writing");
  await button(speaker, `Whisper to ${listener}`).click();
}

test("four people play a case, aloud and by message, on three devices and a shared screen", async ({
  device,
  server,
  isMobile,
}) => {
  test.skip(isMobile, "One run has both sizes of screen.");
  installExample(server);
  const ann = await device();
  await ann.setViewportSize(phone);
  const room = await host(ann, "Whispers", "Ann");
  const bo = await device(room);
  await join(bo, "Bo");
  const shared = await device(room);
  await shared.setViewportSize(phone);
  await join(shared, "Cy");
  await button(shared, "Add a player here").click();
  await join(shared, "Di");
  const screen = await device(`${room}/screen`);
  let holder: number | undefined;
  const pageOf = async (seat: number) => {
    if (seat < 2) return seat === 0 ? ann : bo;
    if (seat !== holder) await takeUp(shared, names[seat] ?? "");
    holder = seat;
    return shared;
  };

  // Ann is far away, and the other three are in one room.
  await choose(ann, "radio", /The Last Tart/);
  for (const pair of ["Ines and Quill", "Zeki and Ines"]) {
    await button(ann, `${pair}: In one room`).click();
    await expect(button(ann, `${pair}: Apart`)).toBeVisible();
  }
  await expect(button(bo, "Zeki and Ines: Apart")).toBeDisabled();
  await inspect(ann, "whispers-lobby");
  await button(ann, "Start the game").click();
  const schedule = await readSchedule(screen);

  await button(bo, "Chat").click();
  await expect(bo.getByRole("dialog")).toContainText("There is no talking until the solutions.");
  await expect(bo.getByLabel("Message")).toBeHidden();
  await closeSheets(bo);
  await expect(bo.getByRole("article", { name: "Your card" })).toContainText("wet footprints");
  for (const page of [ann, shared, screen]) expect(await page.content()).not.toContain("wet footprints");
  for (const seat of names.keys()) await button(await pageOf(seat), "I have read my card").click();

  for (const [round, pair] of schedule.entries()) {
    for (const { from, to } of pair) {
      const speaker = await pageOf(from);
      await expect(speaker.getByLabel("Your private notes")).toBeHidden();
      if (from !== 0 && to !== 0) {
        await expect(task(speaker, `Whisper aloud to ${agents[to]} (${names[to]})`)).toBeVisible();
        if (round === 1) await inspect(speaker, "whispers-aloud");
        await closeWhisper(await pageOf(to));
        continue;
      }
      const watched = to === 0 && round >= 2;
      if (watched) await inspect(screen, "whispers-screen");
      await whisperInWriting(speaker, agents[to] ?? "", watched ? secret : "Nothing more.");
      const listener = await pageOf(to);
      const whisper = listener.getByRole("article", { name: "The whisper" });
      if (!watched) {
        await expect(whisper).toContainText("Nothing more.");
        await closeWhisper(listener);
        continue;
      }

      await button(listener, "Say again").click();
      await expect(task(listener, /is about to whisper/)).toBeVisible();
      await inspect(listener, "whispers-waiting");
      await expect(speaker.getByLabel("Your whisper")).toHaveValue(/marzipan/);
      await button(speaker, "Whisper to Ines").click();
      await expect(whisper).toContainText(secret);
      await inspect(listener, "whispers-message");
      expect(await everythingOn(screen)).not.toContain("marzipan");
      await closeWhisper(listener);
      await expect(whisper).toBeHidden();
      for (const page of [speaker, listener]) expect(await everythingOn(page)).not.toContain("marzipan");

      let received = "";
      listener.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => {
          received += payload;
        }),
      );
      await listener.reload();
      await turnTo(listener, "Card");
      await expect(listener.getByRole("article", { name: "Your card" })).toBeVisible();
      await turnTo(listener, /^(Round|Notes)/);
      expect(received).toContain("The cook sketched");
      expect(received + (await everythingOn(listener))).not.toContain("marzipan");
    }
  }

  for (const seat of names.keys()) {
    const page = await pageOf(seat);
    await expect(page.getByLabel("Your private notes")).toHaveValue("");
    await page.getByLabel("Your private notes").fill(`Notes of ${names[seat]}`);
    await expect(page.getByText("Who ate the tart?")).toBeHidden();
    await button(page, "Ready for the questions").click();
  }
  await expect(screen.getByText("Who ate the tart?")).toBeVisible();
  for (const seat of names.keys()) {
    const page = await pageOf(seat);
    await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);
    await pickAnswers(page, seat === 1 ? ["Dot", "2:00", "Bea"] : rightAnswers);
    await handIn(page);
  }

  for (const page of [ann, bo, shared, screen]) {
    await expect(page.getByRole("region", { name: "The score" })).toContainText("10 out of 12Commended");
    await expect(page.getByRole("img", { name: "Wrong" })).toHaveCount(2);
  }
  await expect(ann.getByRole("article", { name: "Quill’s card" })).toContainText("wet footprints");
  await button(ann, "Play something else").click();
  await expect(bo.getByRole("article", { name: "Epilogue" })).toBeVisible();
  await expect(bo.getByText("The host has moved on.")).toBeVisible();
  await inspect(bo, "whispers-left-reading");
  await button(bo, "To the lobby").click();
  await expect(bo.getByText("Waiting for Ann to start the game")).toBeVisible();
  await button(bo, "Chat").click();
  await bo.getByLabel("Message").fill("It was Abel?");
  await button(bo, "Send").click();
  await expect(ann.getByText("Bo: It was Abel?")).toBeVisible();
});
