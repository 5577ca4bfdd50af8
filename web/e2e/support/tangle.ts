// Plays Tangle through the page alone, as a player who trusts the notebook's marks would.

import type { Locator, Page } from "@playwright/test";
import { button, expect } from "./fixtures";
import { choose, host } from "./rooms";

export const stage = (page: Page) => page.getByRole("region", { name: "What is happening" });
export const web = (page: Page) => page.getByRole("group", { name: "The web" });
export const tags = (page: Page) => page.getByRole("list", { name: "The rules of the three chains" });
export const lit = (page: Page) => web(page).locator("[aria-pressed=false]");

/** Ann against the best bot, which keeps a game short. */
export async function startDuel(page: Page, level: number) {
  await host(page, "Tangle", "Ann");
  await choose(page, "radio", new RegExp(`^Level ${level}`));
  await button(page, /^3 .* bot$/).click();
  await button(page, "Remove").click();
  await button(page, /^2 .* bot$/).click();
  await choose(page, "radio", "Best");
  await button(page, "Save").click();
  await choose(page, "radio", "Instant");
  await button(page, "Start the game").click();
}

/** What must be in sight in a situation: the web, its tags and the stage's buttons, or a sheet's button. */
export function nextAction(page: Page, what: string): Locator[] {
  if (what === "picker" || what === "guess-chosen") return [button(page, "Guess")];
  return [
    stage(page).getByRole("heading"),
    stage(page).getByRole("button"),
    tags(page),
    button(page, /^Headquarters/),
  ];
}

/** The rules that do not fit their tags. */
export const cutOffTags = (page: Page) =>
  tags(page)
    .getByRole("button")
    .evaluateAll((all) =>
      all.flatMap((tag) => {
        const words = tag.querySelector("small")?.parentElement;
        const fits =
          words && words.scrollWidth <= words.clientWidth + 1 && words.offsetHeight <= tag.clientHeight;
        return fits ? [] : tag.textContent;
      }),
    );

export type Situation = "over" | "modify" | "trace" | "pick" | "guess" | "picker" | "call";

/** One look at the page, so that it cannot change between two questions. Undefined while there is nothing to do. */
function situation(): Situation | undefined {
  const offered = [...document.querySelectorAll("button:enabled")].map((each) => each.textContent ?? "");
  const offers = (start: string) => offered.some((text) => text.startsWith(start));
  if (document.querySelector("[aria-label='The end of the game']")) return "over";
  if (document.querySelector("[aria-label='What is happening'][aria-busy=true]")) return undefined;
  if (document.querySelector("[role=dialog]")) return "picker";
  if (offers("Guess, with") || offers("End the turn")) return "trace";
  if (offers("Name a suspect")) return "guess";
  if (offers("“No suspect”")) return "call";
  if (!document.querySelector("[data-spot][aria-pressed]")) return undefined;
  return /change/i.test(document.querySelector("[aria-label='What is happening'] h2")?.textContent ?? "")
    ? "modify"
    : "pick";
}

export class Sleuth {
  /** Counts choices, so that the same card is not picked every time. */
  private choices = 0;

  constructor(
    readonly page: Page,
    /** Called once the page shows each situation, and each preview. */
    private readonly notice: (what: string) => Promise<void> = async () => {},
  ) {}

  async wait(): Promise<Situation> {
    return (await (
      await this.page.waitForFunction(situation, null, { polling: 50 })
    ).jsonValue()) as Situation;
  }

  /** Does the one thing that the page asks for. */
  async step(now: Situation) {
    const { page } = this;
    await this.notice(now);
    if (now === "modify") await this.modify();
    else if (now === "pick") await this.pick();
    else if (now === "picker") await this.guess();
    else if (now === "trace") await button(page, /^(Guess, with|End the turn)/).click();
    else if (now === "guess") await button(page, "Name a suspect").click();
    else if (now === "call") {
      await button(page, "“No suspect”").click();

      await button(page, "Say it").click();
    }
  }

  private async tapLit() {
    const cards = lit(this.page);
    await cards.nth(this.choices++ % (await cards.count())).click();
  }

  private async modify() {
    const { page } = this;
    const add = button(page, "Add a card instead");
    if (await add.isVisible()) await add.click();
    await this.tapLit();
    const ways = button(page, /^Point /);
    if ((await ways.count()) > 0) await ways.first().click();
    await this.notice("preview");
    await button(page, /^(Turn it|Flip it up|Add it)$/).click();
  }

  private async pick() {
    const go = button(this.page, /^(Follow it|Swap them|Replace.*|Add it)$/);
    do await this.tapLit();
    while (await go.isDisabled());
    await this.notice("picked");
    await go.click();
  }

  private async guess() {
    if (await this.page.getByText(/holds a thing\. No guess/).isVisible()) {
      await button(this.page, /^Say .* instead$/).click();
      return button(this.page, "Say it").click();
    }
    const shortlist = this.page.getByRole("group", { name: / may hold$/ }).locator("input");
    if ((await shortlist.count()) > 0) await shortlist.first().click();
    else await this.chooseValues();
    await this.notice("guess-chosen");
    await button(this.page, "Guess").click();
  }

  private async chooseValues() {
    for (const name of ["Height", "Clothes", "Accessory"]) {
      const group = this.page.getByRole("group", { name, exact: true });
      const likely = group.locator("input:enabled:not([aria-label$='(ruled out)'])");
      await ((await likely.count()) > 0 ? likely : group.locator("input:enabled")).first().click();
    }
  }

  async playUntil(wanted: Situation) {
    for (let now = await this.wait(); now !== wanted; now = await this.wait()) {
      expect(now).not.toBe("over");
      await this.step(now);
    }
  }
}
