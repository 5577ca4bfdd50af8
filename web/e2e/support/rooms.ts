import type { Page } from "@playwright/test";
import { button, expect } from "./fixtures";

export async function host(page: Page, game: string, name: string): Promise<string> {
  await page.getByRole("region", { name: game }).getByRole("button", { name: "With friends" }).click();
  await page.getByLabel("Name").fill(name);
  await button(page, "Open a room").click();
  await expect(page.getByRole("region", { name: "Invitation" })).toBeVisible();
  return new URL(page.url()).pathname;
}

export async function join(page: Page, name: string) {
  const sheet = page.getByRole("dialog");
  await sheet.getByLabel("Name").fill(name);
  await sheet.getByRole("button", { name: "Join" }).click();
  await expect(page.getByRole("dialog", { name: /Join room|Who/ })).toBeHidden();
}

/** The switch or radio button changes only once the server has agreed. */
export async function choose(page: Page, role: "switch" | "radio", name: string | RegExp) {
  await page.getByRole(role, { name }).click();
  await expect(page.getByRole(role, { name })).toBeChecked();
}

export async function openPerson(page: Page, name: string) {
  const opener = button(page, "Players and room");
  if (await opener.isVisible()) await opener.click();
  await page
    .getByRole("region", { name: "Players" })
    .getByRole("button", { name: new RegExp(`^(\\d+ )?${name} `) })
    .click();
}

/** Runs the page's installed clock on until it has lost patience with someone who has left. */
export async function outwait(page: Page, name: string) {
  await expect(async () => {
    await page.clock.fastForward(5000);
    await expect(page.getByText(`${name} is away.`)).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 20_000 });
}

export async function closeSheets(page: Page) {
  await expect(async () => {
    await page.keyboard.press("Escape");
    expect(await page.locator("[role=dialog]").count()).toBe(0);
  }).toPass({ intervals: [50] });
}
