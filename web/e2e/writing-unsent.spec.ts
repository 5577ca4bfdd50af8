import type { Page } from "@playwright/test";
import { confirm, openTab, pane } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { lineTo } from "./support/line";
import { choose, closeSheets, host, join } from "./support/rooms";
import { installExample } from "./support/whispers";
import { addNote, addPin, beginEdit, notesOn, pin, say, team } from "./support/writing";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

const openChat = (page: Page) => button(page, /^Chat/).click();
const lines = (page: Page, text: string) => page.getByRole("log").getByText(text);

test("text is cut between characters", async ({ device }) => {
  const { ann, bo } = await team(device, "Notes");
  const full = `${"a".repeat(199)}🔑`;
  await addNote(ann, `${full} and more`);
  await button(ann, "Pin this note").click();
  const field = ann.getByLabel("What the pin says");
  await expect(field).toHaveValue(full);
  // What is typed into a full field is left out, and not the end of what was there.
  await field.press("Control+Home");
  await field.press("Delete");
  await ann.keyboard.insertText("🐝🐝");
  await expect(field).toHaveValue(`🐝${full.slice(1)}`);
  await confirm(ann, "Pin it");
  await openTab(bo, "Pins");
  await expect(pin(bo, `🐝${full.slice(1)}`)).toBeVisible();
});

test("a refused note is not drawn as saved, and its words are kept", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Notes");
  await line.cut();
  await addNote(bo, "The gate was oiled");
  await button(ann, "Players and room").click();
  await pane(ann, "Players").getByRole("button", { name: /Bo / }).click();
  await ann.getByRole("radio", { name: "Watch" }).click();
  await button(ann, "Move").click();
  await expect(ann.getByText("Make host")).toHaveCount(0);
  await line.mend();
  await expect(notesOn(bo)).toHaveCount(0);
  await expect(bo.getByText("Some writing was not saved.")).toBeVisible();
  await inspect(bo, "writing-refused-banner");

  await bo.reload();
  await button(bo, "Show").click();
  await expect(bo.getByRole("dialog")).toContainText(/The gate was oiled.*Only players with a seat/);
  await inspect(bo, "writing-refused");
  await button(bo, "Discard").click();
  await bo.reload();
  await openTab(bo, "Notes");
  await expect(button(bo, "Show")).toBeHidden();
});

test("what is written offline is marked, outlasts its page, and is sent once by two tabs", async ({
  device,
}) => {
  const { ann, bo, line } = await team(device, "Pins");
  await expect(button(bo, "Add a pin")).toBeVisible();
  await line.cut();
  await addPin(bo, "The gate");
  await expect(pin(bo, "The gate")).toContainText("Not sent yet");
  await inspect(bo, "writing-unsent-pin");
  await openTab(bo, "Notes");
  await addNote(bo, "The gate");
  await beginEdit(bo, "The gate was oiled");
  await button(bo, "Save").click();
  await expect(pane(bo, "Notes")).toContainText("Not sent yet");
  await inspect(bo, "writing-unsent-note");
  await openChat(bo);
  await say(bo, "Look at the gate");
  await expect(bo.getByRole("log")).toContainText("Not sent yet");
  await inspect(bo, "writing-unsent-chat");

  await bo.reload();
  const otherTab = await bo.context().newPage();
  await otherTab.goto(bo.url());
  await line.mend();
  for (const page of [ann, bo, otherTab]) {
    await openTab(page, "Notes");
    await expect(notesOn(page)).toHaveText(["The gate was oiled"]);
    await openChat(page);
    await expect(lines(page, "Look at the gate")).toHaveCount(1);
    await expect(page.getByText("Not sent yet")).toHaveCount(0);
  }
});

test("a line whose answer was lost is not said again after a reload", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Notes");
  for (const page of [ann, bo]) await openChat(page);
  line.deafen();
  await say(bo, "First");
  await expect(lines(ann, "First")).toBeVisible();
  await line.cut();
  await say(bo, "Second");
  await bo.reload();
  await line.mend();
  await expect(lines(ann, "Second")).toBeVisible();
  await expect(lines(ann, "First")).toHaveCount(1);
});

test("a note for a table that has since closed is given back in the lobby", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Notes");
  await line.cut();
  await addNote(bo, "The gate was oiled");
  await bo.reload();
  for (const name of ["Players and room", "End this game", "End the game"]) await button(ann, name).click();
  await expect(button(ann, "Start the game")).toBeVisible();
  await line.mend();
  await button(bo, "Show").click();
  await expect(bo.getByRole("dialog")).toContainText(/The gate was oiled.*no longer on the table/);
});

test("a browser whose storage is full says so, and still sends from the open page", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Notes");
  await bo.evaluate(() => {
    for (const storage of [localStorage, sessionStorage]) {
      for (let size = 1 << 23, key = 0; size >= 1; ) {
        try {
          storage.setItem(`${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    }
  });
  await line.cut();
  await addNote(bo, "The gate was oiled");
  await expect(bo.getByText("a reload would lose what you are typing")).toBeVisible();
  await expect(pane(bo, "Not sent")).toContainText("Keep this page open");
  await inspect(bo, "writing-storage-full");
  await line.mend();
  await expect(notesOn(ann)).toHaveText(["The gate was oiled"]);
});

test("half-typed notes, pins and chat outlast a reload, and still merge", async ({ device }) => {
  const { ann, bo } = await team(device, "Notes");
  await addNote(ann, "Keys");
  await beginEdit(bo, "Keys\nBo’s line");
  await bo.getByLabel("A note for the team").fill("Who had the");
  await openChat(bo);
  await bo.getByLabel("Message").fill("I think that");
  await closeSheets(bo);
  await openTab(bo, "Pins");
  await button(bo, "Add a pin").click();
  await bo.getByLabel("What the pin says").fill("The bee");
  await beginEdit(ann, "Keys\nAnn’s line");
  await button(ann, "Save").click();

  await bo.reload();
  await expect(bo.getByLabel("What the pin says")).toHaveValue("The bee");
  await closeSheets(bo);
  await openTab(bo, "Notes");
  await expect(bo.getByLabel("A note for the team")).toHaveValue("Who had the");
  await button(bo, "Save").click();
  await expect(notesOn(ann)).toHaveText(["Keys\nAnn’s line\nBo’s line"]);
  await openChat(bo);
  await expect(bo.getByLabel("Message")).toHaveValue("I think that");
});

test("Whispers' notepad outlasts a reload while typing, and two tabs keep each other's lines", async ({
  device,
  server,
}) => {
  installExample(server);
  const one = await device();
  await host(one, "Whispers", "Ann");
  for (const name of ["Bo", "Cy", "Di"]) {
    await button(one, "Add a player here").click();
    await join(one, name);
  }
  await choose(one, "radio", /The Last Tart/);
  await button(one, "Start the game").click();
  const line = await lineTo(one);
  const notepad = (page: Page) => page.getByLabel("Your private notes");
  const onward = button(
    one,
    /^(Pass the device|I am .*|I have read my card|I have heard it all|Close the whisper)$/,
  );
  await expect(async () => {
    if (!(await notepad(one).isVisible())) await onward.first().click({ timeout: 1000 });
    expect(await notepad(one).isVisible()).toBe(true);
  }).toPass({ intervals: [0], timeout: 120_000 });

  const takeUp = (page: Page) => button(page, "I am Ann").click();
  await one.reload();
  await takeUp(one);
  await notepad(one).fill("Abel came");
  await one.reload();
  await takeUp(one);
  await expect(notepad(one)).toHaveValue("Abel came");

  const other = await one.context().newPage();
  await other.goto(one.url());
  await takeUp(other);
  await expect(notepad(other)).toHaveValue("Abel came");
  await line.cut();
  await notepad(one).fill("Abel came\nBea left");
  await notepad(other).fill("Abel came\nDot hid");
  for (const page of [one, other]) await notepad(page).blur();
  await line.mend();
  for (const page of [one, other])
    await expect(notepad(page)).toHaveValue(/^Abel came\n(Bea left\nDot hid|Dot hid\nBea left)$/);
});
