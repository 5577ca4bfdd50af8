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
  await target
    .page()
    .waitForFunction((tapped) => !tapped?.isConnected || tapped.matches(":disabled"), element);
}

/** Waits for this device's move, and reads the table as a child would: by its pictures. */
export async function look(page: Page) {
  const next = page.locator("[data-next=true]:visible").first();
  await expect(next).toBeVisible({ timeout: 60_000 });
  const labels = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel ?? ""));
  const clues = (await labels("[aria-label=Clues] [data-worn]")).map((clue) => ({
    worn: !clue.startsWith("The thief has no "),
    thing: clue.replace(/^The thief has (no )?|\.$/g, ""),
  }));
  const foxes = (await labels("[aria-label=Suspects] button [role=img][aria-label*=', with ']")).map(
    (label) => ({
      name: label.split(",")[0] ?? "",
      fits: clues.every(({ thing, worn }) => new RegExp(`\\b${thing}\\b`).test(label) === worn),
    }),
  );
  return {
    next,
    /** The first word on the button to press next: Clues, Roll, Walk, Open, Bush, Done or Look. */
    verb: await next.evaluate((it) => (it.ariaLabel ?? it.textContent).split(" ")[0] ?? ""),
    fitting: foxes.filter(({ fits }) => fits).map(({ name }) => name),
    misfits: foxes.filter(({ fits }) => !fits).map(({ name }) => name),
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
