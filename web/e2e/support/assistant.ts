import type { Page } from "@playwright/test";
import { button, expect, test } from "./fixtures";

export async function tap(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await button(page, name).click();
    expect(await page.evaluate(() => window.translatePage?.() ?? [])).toEqual([]);
  }
}

/** A laptop shows all three views at once. */
export async function view(page: Page, name: "Enter" | "Odds" | "Turns") {
  if (test.info().project.name === "phone") await tap(page, name);
}

export const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const turns = (page: Page) => page.getByRole("region", { name: "Turns" }).getByRole("button");
export const turn = (page: Page, number: number) => turns(page).filter({ hasText: `Change turn ${number} ` });
