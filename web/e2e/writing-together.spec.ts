import type { Page } from "@playwright/test";
import { ask, confirm, openTab, pane } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { lineTo } from "./support/line";
import { openDrawer } from "./support/manor";
import { host, join } from "./support/rooms";
import { addNote, addPin, beginEdit, notesOn, pin, starter, team } from "./support/writing";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

test("two people each add a line to one note, and the long result can still be edited", async ({
  device,
}) => {
  const { ann, bo } = await team(device, "Notes");
  const [anns, bos] = ["Ann", "Bo"].map((name) => `${name} ${"saw it ".repeat(400)}too`);
  await addNote(ann, "Keys");
  await beginEdit(ann, `Keys\n${anns}`);
  await beginEdit(bo, `Keys\n${bos}`);
  await button(ann, "Save").click();
  await expect(notesOn(ann)).toContainText(["Ann saw it"]);
  await button(bo, "Save").click();
  for (const page of [ann, bo]) await expect(notesOn(page)).toHaveText([`Keys\n${anns}\n${bos}`]);

  await button(ann, "Edit this note").click();
  await ann.getByLabel("The note").press("Control+End");
  await ann.keyboard.type(", twice");
  await button(ann, "Save").click();
  await expect(notesOn(bo)).toHaveText([`Keys\n${anns}\n${bos}, twice`]);
});

test("an edit beats a deletion, in either order", async ({ device }) => {
  const { ann, bo } = await team(device, "Notes");
  await addNote(ann, "Keys");
  await beginEdit(bo, "Keys, and who had them");
  await button(ann, "Delete this note").click();
  await confirm(ann, "Delete");
  await expect(bo.getByText("A team-mate has deleted this note.")).toBeVisible();
  await inspect(bo, "writing-deleted-meanwhile");
  await button(bo, "Save").click();
  await expect(notesOn(ann)).toHaveText(["Keys, and who had them"]);

  await button(ann, "Delete this note").click();
  await beginEdit(bo, "Keys, and who lost them");
  await button(bo, "Save").click();
  await expect(ann.getByText("Keys, and who lost them")).toBeAttached();
  await confirm(ann, "Delete");
  await expect(ann.getByText("so it stays")).toBeVisible();
  for (const page of [ann, bo]) await expect(notesOn(page)).toHaveText(["Keys, and who lost them"]);
});

async function reword(page: Page, from: string, to: string) {
  await pin(page, from).press("Enter");
  await page.getByLabel("What the pin says").fill(to);
  await confirm(page, "Save");
}

test("tying a string or moving a pin keeps a team-mate's rewording", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Pins");
  for (const text of ["A witness", "Tuesday"]) await addPin(ann, text);
  await pin(bo, "A witness").press("Enter");
  await bo.getByLabel("Tie a string to").selectOption("Tuesday");
  await reword(ann, "A witness", "The cook");
  await expect(bo.getByText("The cook").first()).toBeAttached();
  await inspect(bo, "writing-pin-reworded");
  await confirm(bo, "Save");
  await expect(pin(ann, "The cook")).toHaveAccessibleName(/tied to Tuesday/);

  const place = (page: Page) => page.locator(".react-flow__node").filter({ has: pin(page, "The") });
  const before = await place(ann).getAttribute("style");
  await line.cut();
  await reword(ann, "The cook", "The maid");
  const box = (await pin(bo, "The cook").boundingBox()) ?? { x: 0, y: 0 };
  await bo.mouse.move(box.x + 30, box.y + 40);
  await bo.mouse.down();
  await bo.mouse.move(box.x + 37, box.y + 133, { steps: 6 });
  await bo.mouse.up();
  await line.mend();
  await expect(place(ann)).not.toHaveAttribute("style", before ?? "");
  for (const page of [ann, bo]) await expect(pin(page, "The maid")).toBeVisible();

  await pin(bo, "The maid").press("Enter");
  await button(bo, "Take down").click();
  await confirm(bo, "Take it down");
  await expect(pin(ann, "Tuesday")).toHaveAccessibleName(/Tuesday$/);
  await expect(pin(ann, "The maid")).toBeHidden();
});

test("two pins added at once do not cover each other", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Pins");
  await expect(button(bo, "Add a pin")).toBeVisible();
  await line.cut();
  await addPin(ann, "Honey");
  await addPin(bo, "Smoke");
  await expect(pin(bo, "Smoke")).toBeVisible();
  await line.mend();
  for (const page of [ann, bo]) {
    await expect(async () => {
      const [one, other] = [await pin(page, "Honey").boundingBox(), await pin(page, "Smoke").boundingBox()];
      expect(Math.abs((one?.x ?? 0) - (other?.x ?? 0))).toBeGreaterThan(one?.width ?? 0);
    }).toPass({ timeout: 20_000 });
  }
});

test("two descriptions of one signature are both kept, and a half-typed one outlasts a reload", async ({
  device,
}) => {
  const { ann, bo } = await team(device, "Board");
  const field = (page: Page) => page.getByLabel(/^Your description of/).first();
  const showSignatures = async (page: Page) => {
    await openTab(page, "Terminal");
    await button(page, "Signatures").click();
  };
  await showSignatures(bo);
  for (const step of starter.steps) {
    if (await field(bo).isVisible()) break;
    await ask(ann, step);
    await confirm(ann);
  }
  for (const page of [ann, bo]) await showSignatures(page);
  await field(bo).fill("From the gate");
  await field(ann).fill("A left thumb");
  await field(ann).press("Enter");
  await field(bo).press("Enter");
  for (const page of [ann, bo])
    await expect(field(page)).toHaveValue(/^(A left thumb \/ From the gate|From the gate \/ A left thumb)$/);

  await field(bo).fill("A thumb, on the ga");
  await bo.reload();
  await showSignatures(bo);
  await expect(field(bo)).toHaveValue("A thumb, on the ga");
  await inspect(bo, "writing-description");
});

const option = (page: Page, at: number) => pane(page, "Final report").getByRole("radio").nth(at);

test("a report that a team-mate has changed is not handed in unseen", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Board");
  await ask(ann, "Close the case early");
  await confirm(ann);
  for (const page of [ann, bo]) await openTab(page, "Report");
  await option(ann, 0).click();
  await expect(option(bo, 0)).toBeChecked();
  await button(bo, "Hand it in").click();
  await option(ann, 1).click();
  await expect(bo.getByText("nothing was handed in")).toBeVisible();
  await expect(option(bo, 1)).toBeChecked();
  await inspect(bo, "writing-report-changed");

  await button(bo, "Hand it in").click();
  await line.cut();
  await option(ann, 0).click();
  await button(bo, "Go ahead").click();
  await line.mend();
  await expect(bo.getByText("A team-mate has just changed that.")).toBeVisible();
  await expect(option(bo, 0)).toBeChecked();

  await button(bo, "Hand it in").click();
  await confirm(bo);
  await expect(button(ann, "Hand it in")).toBeHidden();
});

test("a vote cannot hand in a report that has changed since it was proposed", async ({ device }) => {
  const { ann, bo, line } = await team(device, "Board", true);
  await ask(ann, "Close the case early");
  await confirm(ann, "Put it to the team");
  await button(bo, "Agree").click();
  for (const page of [ann, bo]) await openTab(page, "Report");
  await line.cut();
  await option(bo, 1).click();
  await button(ann, "Hand it in").click();
  await confirm(ann, "Put it to the team");
  await expect(option(ann, 0)).toBeDisabled();
  await line.mend();
  await expect(pane(ann, "Vote")).toContainText("The report has changed");
  await expect(button(bo, "Agree")).toBeDisabled();
  await inspect(bo, "writing-vote-outdated");
});

test("two tabs of one seat keep each other's marks in Manor's notebook", async ({ device }) => {
  const one = await device();
  const room = await host(one, "Manor", "Ann");
  await join(await device(room), "Bo");
  await button(one, "Start the game").click();
  await button(one, "Continue").click();
  const line = await lineTo(one);
  const other = await one.context().newPage();
  await other.goto(room);
  const marked = (page: Page) => button(page, /, Bo: (holds|lacks)$/);
  for (const page of [one, other]) await openDrawer(page, "Notebook");
  await line.cut();
  await button(one, /, Bo: unknown$/)
    .first()
    .click();
  await button(other, /, Bo: unknown$/)
    .last()
    .click();
  const each = await marked(one).count();
  await line.mend();
  for (const page of [one, other]) await expect(marked(page)).toHaveCount(each + 1);
});
