// A clumsy player who reads in translation: it taps twice whatever its habits tell it to tap.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { installTranslator } from "../support/translator";
import type { Browser, Point } from "./browser";

export type Habit = {
  /** A selector. Without one, any button will do. */
  css?: string;
  /** A pattern for the control's label or words. */
  name?: string;
  /** A second tap would take back the first, or the control has to be held. */
  press?: "once" | "hold";
  /** It waits until this many taps have been made. */
  after?: number;
};

type Sight = { over: boolean; faults: string[]; next?: Point & Habit & { words: string } };

declare global {
  interface Window {
    /** Call it before each tap or double tap. */
    pauseToThink: () => void;
    faults: string[];
  }
}

/** Runs in the page. It notes errors, and any second tap that presses something other than the first did. */
function watch() {
  const faults: string[] = [];
  window.faults = faults;
  window.addEventListener("error", ({ message }) => faults.push(message));
  window.addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));

  // The short pauses in which moves are acted out would be most of a game's length.
  const { setTimeout } = window;
  const hurried = (run: () => void, ms = 0, ...given: unknown[]) =>
    setTimeout(run, ms <= 2000 ? ms / 8 : ms, ...given);
  Object.assign(window, { setTimeout: hurried });

  // Time stands still within a double tap, so that it is one however busy the machine is.
  let now = 0;
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => now });
  let first: { control: Element | null; words: string } | undefined;
  window.pauseToThink = () => {
    now += 1000;
    first = undefined;
  };
  const pressed = ({ target }: Event) => {
    const control = (target as Element).closest("button, a, label");
    const words = control?.textContent ?? "";
    first ??= { control, words };
    if (control && (control !== first.control || words !== first.words))
      faults.push(`A double tap on “${first.words}” went on to press “${words}”.`);
  };
  document.addEventListener("click", pressed, true);
}

/** Runs in the page. It finds the control of the first habit that has one, within any dialog that is open. */
function look({ habits, end }: { habits: Habit[]; end: string }): Sight {
  window.pauseToThink();
  const stale = window.translatePage().map((words) => `“${words}” is out of date.`);
  const sight = { over: false, faults: [...window.faults, ...stale] };
  if (document.documentElement.scrollWidth > innerWidth) sight.faults.push("The page scrolls sideways.");
  if (new RegExp(end).test(document.body.textContent ?? "")) return { ...sight, over: true };

  const scope = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document;
  const wordsOn = (control: Element) =>
    control.getAttribute("aria-label") ?? control.textContent?.trim() ?? "";
  for (const habit of habits) {
    const controls = [...scope.querySelectorAll(habit.css ?? "button")].filter(
      (control) =>
        !control.matches(":disabled") &&
        control.getClientRects().length > 0 &&
        new RegExp(habit.name ?? "").test(wordsOn(control)),
    );
    const control = controls[Math.floor(Math.random() * controls.length)];
    if (!control) continue;
    for (const block of ["nearest", "center"] as const) {
      control.scrollIntoView({ block, inline: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      const point = { x: x + width / 2, y: y + height / 2 };
      if (control.contains(document.elementFromPoint(point.x, point.y)))
        return { ...sight, next: { ...habit, ...point, words: wordsOn(control) } };
    }
    break;
  }
  return sight;
}

const mostTaps = 900;
const longestWaitMs = 40_000;

export class ClumsyPlayer {
  taps = 0;

  constructor(private readonly browser: Browser) {}

  async open(url: string) {
    await this.browser.open(url);
    await this.browser.run(watch, undefined);
    await this.browser.run(installTranslator, undefined);
  }

  /** Plays until the page's words match `end`. `midway` is called after each tap. */
  async playUntil(end: RegExp, habits: Habit[], midway?: (taps: number) => Promise<void>) {
    const { browser } = this;
    for (let lastTap = Date.now(); ; ) {
      const ready = habits.filter(({ after = 0 }) => this.taps >= after);
      const { over, faults, next } = await browser.run(look, { habits: ready, end: end.source });
      if (faults.length > 0) expect(faults).toEqual([]);
      if (over) return;
      if (this.taps > mostTaps || Date.now() - lastTap > longestWaitMs) {
        const words = await browser.run(() => document.body.textContent, undefined);
        throw new Error(`The player is stuck after ${this.taps} taps, at:\n${words}`);
      }
      if (!next) {
        await sleep(50);
        continue;
      }
      if (next.press === "hold") await browser.hold(next, 600);
      else await browser.tap(next, next.press ? 1 : 2);
      this.taps++;
      await midway?.(this.taps);
      lastTap = Date.now();
    }
  }
}
