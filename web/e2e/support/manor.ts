// Plays Manor through the page alone, as a careful player who trusts the colour coding would.

import type { Locator, Page } from "@playwright/test";
import { button, expect } from "./fixtures";

export const stage = (page: Page) => page.getByRole("region", { name: "What is happening" });
export const ending = (page: Page) => page.getByRole("region", { name: "The end of the game" });

/** A tab on a laptop, and a sheet on a phone. */
export const openDrawer = (page: Page, name: string) =>
  page.getByRole("tab", { name }).or(button(page, name)).click();

const labelsIn = (group: Locator) =>
  group.getByRole("radio").evaluateAll((radios) => radios.map((radio) => radio.ariaLabel ?? ""));

export type Situation =
  "over" | "reveal" | "begin" | "move" | "guess" | "show" | "pass" | "conclude" | "hand-over" | "waiting";

/** One look at the page, so that it cannot change between two questions. */
export function situation(page: Page): Promise<Situation> {
  return page.evaluate(() => {
    const offered = [...document.querySelectorAll("button:enabled")].map(
      (each) => each.textContent?.trim() ?? "",
    );
    const offers = (start: string) => offered.some((text) => text.startsWith(start));
    if (document.querySelector("[aria-label='The end of the game']")) return "over";
    if (offers("Continue")) return "reveal";
    if (offers("Pass the device") || offers("I am ")) return "hand-over";
    if (offers("Roll")) return "begin";
    if (offered.some((text) => /(in reach|known|short)$/.test(text))) return "move";
    if (offers("Guess")) return "guess";
    if (offers("Show ")) return "show";
    if (offers("No cards")) return "pass";
    return offers("End turn") ? "conclude" : "waiting";
  });
}

export class Detective {
  /** Set once the guess picker shows no suspect or weapon in doubt, from when it is worth trying to accuse. */
  private close = false;

  constructor(
    readonly page: Page,
    /** Called once the page shows each situation, and each picker. */
    private readonly notice: (what: string) => Promise<void> = async () => {},
  ) {}

  /** Does the one thing that the page asks for, if it asks for anything. */
  async step(unless?: Situation): Promise<Situation> {
    const { page } = this;
    const now = await situation(page);
    if (now === unless) return now;
    await this.notice(now);
    // The others play on behind a reveal, and the end of the game takes it away.
    if (now === "reveal")
      await button(page, "Continue").or(ending(page).getByRole("heading").first()).click();
    else if (now === "hand-over")
      await button(page, /^(Pass the device|I am )/)
        .first()
        .click();
    else if (now === "pass") await button(page, "No cards to show").click();
    else if (now === "show") await stage(page).getByRole("button", { name: /^Show/ }).first().click();
    else if (now === "move") await this.move();
    else if (now === "waiting") await page.waitForTimeout(40);
    else if (now !== "over" && !(await this.accuseIfSure())) {
      await (now === "guess" ? this.guess() : button(page, now === "begin" ? "Roll" : "End turn").click());
    }
    return now;
  }

  private async move() {
    const rooms = stage(this.page).getByRole("button", { name: /in reach|short/ });
    const fresh = rooms.filter({ hasText: /in reach$/ });
    await ((await fresh.count()) > 0 ? fresh : rooms).first().click();
    await this.notice("route");
    await button(this.page, /^(Enter the|Walk|Stay here)/).click();
  }

  private async guess() {
    await button(this.page, "Guess").click();
    let doubts = 0;
    for (const group of await this.page.getByRole("dialog").getByRole("group").all()) {
      const labels = await labelsIn(group);
      const solved = labels.findIndex((label) => label.endsWith("(Solution)"));
      if (solved < 0) doubts++;
      await group
        .getByRole("radio")
        .nth(solved >= 0 ? solved : labels.findIndex((label) => !label.endsWith(")")))
        .click();
    }
    this.close = doubts <= 1;
    await this.notice("guess-picker");
    await button(this.page, "Ask the table").click();
  }

  private async accuseIfSure(): Promise<boolean> {
    const { page } = this;
    if (!this.close || !(await button(page, "Accuse").isVisible())) return false;
    await button(page, "Accuse").click();
    const sure = await button(page, "Accuse…").isEnabled();
    await button(page, sure ? "Accuse…" : "Cancel").click();
    if (sure)
      await page
        .getByRole("dialog", { name: "Open the envelope?" })
        .getByRole("button", { name: "Accuse" })
        .click();
    return sure;
  }

  async playUntil(wanted: Situation) {
    for (let now = await this.step(wanted); now !== wanted; now = await this.step(wanted))
      expect(now).not.toBe("over");
  }
}

/** Calls `look` the first time that each thing is noticed. */
export function once(look: (what: string) => Promise<void>) {
  const seen = new Set<string>();
  return async (what: string) => {
    if (seen.has(what)) return;
    seen.add(what);
    await look(what);
  };
}
