import type { Page } from "@playwright/test";
import { WrittenCase } from "./case";
import { confirm, openTab, pane } from "./casefile";
import { button, expect } from "./fixtures";
import { lineTo } from "./line";
import { choose, host, join } from "./rooms";

export const starter = new WrittenCase("starter");

/** Ann and Bo at the starter case, each at the given tab. `line` is Bo's. */
export async function team(device: (path?: string) => Promise<Page>, tab: string, majority = false) {
  const ann = await device();
  const bo = await device(await host(ann, "Casefile", "Ann"));
  const line = await lineTo(bo);
  await join(bo, "Bo");
  await choose(ann, "radio", starter.sections.title);
  if (majority) await choose(ann, "switch", /majority/);
  await button(ann, "Start the game").click();
  for (const page of [ann, bo]) await openTab(page, tab);
  return { ann, bo, line };
}

export const notesOn = (page: Page) => pane(page, "Notes").getByRole("listitem").getByRole("paragraph");
export const pin = (page: Page, words: string) => button(page, new RegExp(`^\\w+ ${words}`));

export async function addNote(page: Page, text: string) {
  await page.getByLabel("A note for the team").fill(text);
  await button(page, "Add note").click();
}

export async function beginEdit(page: Page, text: string) {
  await button(page, "Edit this note").click();
  await page.getByLabel("The note").fill(text);
}

export async function addPin(page: Page, text: string) {
  await button(page, "Add a pin").click();
  await page.getByLabel("What the pin says").fill(text);
  await confirm(page, "Pin it");
  await expect(pin(page, text)).toBeVisible();
}

export async function say(page: Page, text: string) {
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").click();
}
