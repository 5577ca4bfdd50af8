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
    private readonly use: (control: Locator) => Promise<unknown> = (control) => control.click(),
  ) {}

  private press(name: string | RegExp) {
    return this.use(button(this.page, name));
  }

  /** Does the one thing that the page asks for, if it asks for anything. */
  async step(unless?: Situation): Promise<Situation> {
    const { page } = this;
    const now = await situation(page);
    if (now === unless) return now;
    await this.notice(now);
    // The others play on behind a reveal, and the end of the game takes it away.
    if (now === "reveal")
      await this.use(button(page, "Continue").or(ending(page).getByRole("heading").first()));
    else if (now === "hand-over") await this.use(button(page, /^(Pass the device|I am )/).first());
    else if (now === "pass") await this.press("No cards to show");
    else if (now === "show") await this.use(stage(page).getByRole("button", { name: /^Show/ }).first());
    else if (now === "move") await this.move();
    else if (now === "waiting") await page.waitForTimeout(40);
    else if (now !== "over" && !(await this.accuseIfSure())) {
      await (now === "guess" ? this.guess() : this.press(now === "begin" ? "Roll" : "End turn"));
    }
    return now;
  }

  private async move() {
    const rooms = stage(this.page).getByRole("button", { name: /in reach|short/ });
    const fresh = rooms.filter({ hasText: /in reach$/ });
    await this.use(((await fresh.count()) > 0 ? fresh : rooms).first());
    await this.notice("route");
    const go = button(this.page, /^(Enter the|Walk|Stay here)/);
    const staying = (await go.innerText()).includes("Stay here");
    await this.use(go);
    if (staying) await this.press("Stay");
  }

  private async guess() {
    await this.press("Guess");
    let doubts = 0;
    for (const group of await this.page.getByRole("dialog").getByRole("group").all()) {
      const labels = await labelsIn(group);
      const solved = labels.findIndex((label) => label.endsWith("(Solution)"));
      if (solved < 0) doubts++;
      const chosen = solved >= 0 ? solved : labels.findIndex((label) => !label.endsWith(")"));
      await this.use(group.getByRole("radio").nth(chosen));
    }
    this.close = doubts <= 1;
    await this.notice("guess-picker");
    await this.press("Ask the table");
  }

  private async accuseIfSure(): Promise<boolean> {
    const { page } = this;
    if (!this.close || !(await button(page, "Accuse").isVisible())) return false;
    await this.press("Accuse");
    const sure = await button(page, "Accuse…").isEnabled();
    await this.press(sure ? "Accuse…" : "Cancel");
    if (sure)
      await this.use(
        page.getByRole("dialog", { name: "Open the envelope?" }).getByRole("button", { name: "Accuse" }),
      );
    return sure;
  }

  async playUntil(wanted: Situation) {
    for (let now = await this.step(wanted); now !== wanted; now = await this.step(wanted))
      expect(now).not.toBe("over");
  }
}

/** What must be in sight in a situation: the headline and every control of the move, or a sheet's buttons. */
export function nextAction(page: Page, what: string): Locator[] {
  if (what === "waiting") return [stage(page).getByRole("heading")];
  if (what === "over") return [button(page, "Rematch")];
  if (what === "reveal") return [button(page, "Continue")];
  if (what === "guess-picker") return [button(page, "Ask the table")];
  // The rooms slide sideways, nearest first.
  const moves = page.getByRole("group", { name: "Your move" }).getByRole("button");
  return [stage(page).getByRole("heading"), moves.first(), moves.filter({ hasNotText: /in reach|short$/ })];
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
