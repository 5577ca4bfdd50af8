import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Page } from "@playwright/test";

export type Point = { x: number; y: number };
export type Size = { width: number; height: number };

/** What a test needs of a browser. Playwright drives only its own builds of Firefox and WebKit, and not Debian's. */
export type Browser = {
  open: (url: string) => Promise<unknown>;
  resize: (size: Size) => Promise<unknown>;
  /** The function is sent as text, so it can use nothing outside itself. */
  run: <Given, Result>(script: (given: Given) => Result, given: Given) => Promise<Awaited<Result>>;
  tap: (point: Point, times: 1 | 2) => Promise<unknown>;
  hold: (point: Point, ms: number) => Promise<unknown>;
  screenshot: () => Promise<Buffer>;
  close: () => Promise<unknown>;
};

const betweenTapsMs = 40;

export const callOf = (script: (given: never) => unknown, given: unknown) =>
  `(${script})(${JSON.stringify(given)})`;

export async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, "exit");
}

/** Taps as WebDriver's actions, which are the same in both of its protocols. */
export function mouseThrough(
  perform: (actions: object[]) => Promise<unknown>,
): Pick<Browser, "tap" | "hold"> {
  const pause = (duration: number) => ({ type: "pause", duration });
  const down = { type: "pointerDown", button: 0 };
  const up = { type: "pointerUp", button: 0 };
  const act = ({ x, y }: Point, ...steps: object[]) => {
    const move = { type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) };
    return perform([{ type: "pointer", id: "mouse", actions: [move, ...steps] }]);
  };
  return {
    tap: (point, times) => act(point, down, up, ...(times === 2 ? [pause(betweenTapsMs), down, up] : [])),
    hold: (point, ms) => act(point, down, pause(ms), up),
  };
}

export function touchScreenOf(page: Page): Browser {
  return {
    open: (url) => page.goto(url),
    resize: (size) => page.setViewportSize(size),
    run: (script, given) => page.evaluate(callOf(script, given)),
    async tap({ x, y }, times) {
      await page.touchscreen.tap(x, y);
      if (times === 1) return;
      await page.waitForTimeout(betweenTapsMs);
      await page.touchscreen.tap(x, y);
    },
    hold: ({ x, y }, delay) => page.mouse.click(x, y, { delay }),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  };
}
