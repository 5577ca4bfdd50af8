import type { Locator, Page } from "@playwright/test";
import { button, expect } from "./fixtures";

export const ending = (page: Page) => page.getByRole("region", { name: "The end" });
export const suspects = (page: Page) => page.getByRole("region", { name: "Suspects" });
export const fox = (page: Page, name: string) =>
  suspects(page).getByRole("button", { name: new RegExp(`^${name},`) });

/** Presses a button, and waits until the move has taken the button away. */
export async function move(target: Locator, press = () => target.tap()) {
  const element = await target.elementHandle();
  await press();
  await target.page().waitForFunction((it) => !it?.isConnected || it.matches(":disabled"), element);
}

/** Waits for this device's move, and reads the table as a child would: by its pictures. */
export async function look(page: Page) {
  const next = page.locator("[data-next=true]:visible").first();
  const seen = await next.evaluate(
    (it) => {
      const labels = (selector: string) =>
        [...document.querySelectorAll(selector)].map(({ ariaLabel }) => ariaLabel ?? "");
      return {
        next: it.ariaLabel ?? it.textContent,
        clues: labels("[aria-label=Clues] [data-worn]"),
        foxes: labels("[aria-label=Suspects] [role=img][aria-label*=', with ']:is(button *)"),
      };
    },
    undefined,
    { timeout: 60_000 },
  );
  const clues = seen.clues.map((clue) => ({
    worn: !clue.startsWith("The thief has no "),
    thing: new RegExp(`\\b${clue.replace(/^The thief has (no )?|\.$/g, "")}\\b`),
  }));
  const named = (fitting: boolean) =>
    seen.foxes
      .filter((label) => clues.every(({ thing, worn }) => thing.test(label) === worn) === fitting)
      .map((label) => label.replace(/,.*/, ""));
  return {
    next,
    /** The first word on the button to press next: Clues, Roll, Walk, Open, Bush, Done or Look. */
    verb: seen.next.replace(/ .*/, ""),
    fitting: named(true),
    misfits: named(false),
    solved: clues.filter(({ worn }) => worn).length === 3,
  };
}

export async function openCatch(page: Page, name: string) {
  await button(page, "Catch").tap();
  await fox(page, name).tap();
  await expect(page.getByRole("dialog", { name: `Did ${name} take the cake?` })).toBeVisible();
}

export async function holdNet(page: Page) {
  await button(page, "Hold to catch").hover();
  await page.mouse.down();
  await expect(ending(page)).toBeVisible();
  await page.mouse.up();
}
