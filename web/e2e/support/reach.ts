// Whether a thumb can make the next move: with no scrolling, and on targets that are large enough.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

/** The shortest and the narrowest screens that are supported. */
export const shortPhone = { width: 360, height: 550 };
export const narrowPhone = { width: 320, height: 568 };

/** Runs in the page. It tries the middle of each element and of its four edges, which spares rounded corners. */
function outOfSight(elements: Element[]): string[] {
  const name = (element: Element) =>
    element.ariaLabel ?? (element.textContent || element.tagName).slice(0, 40);
  if (elements.length === 0) return ["nothing matches"];
  return elements.flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const across = [left + 2, left + width - 2].map((x) => [x, top + height / 2] as const);
    const down = [top + 2, top + height / 2, top + height - 2].map((y) => [left + width / 2, y] as const);
    for (const [x, y] of [...across, ...down]) {
      const hit = document.elementFromPoint(x, y);
      if (!hit) return `${name(element)} is off the screen`;
      if (!element.contains(hit)) return `${name(element)} is cut off, or under ${name(hit)}`;
    }
    return [];
  });
}

/** Runs in the page. A field's label counts as part of it, and so does a `::before` that widens a picture. */
function smallTargets(): string[] {
  const top = [...document.querySelectorAll("[role=dialog]")].pop() ?? document.body;
  const controls = top.querySelectorAll("button:enabled, input:enabled, select:enabled, summary");
  return [...controls].flatMap((control) => {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const margin = getComputedStyle(control, "::before");
    const [width, height] = (["width", "height"] as const).map((side) =>
      Math.round(Math.max(box[side], Number.parseFloat(margin[side]) || 0)),
    );
    const small = width && height && Math.min(width, height) < 44;
    return small ? `${control.ariaLabel ?? control.textContent} is ${width} by ${height}` : [];
  });
}

/**
 * Everything that these locators match is wholly on the screen and under nothing else, and on a touch screen
 * every control of the page, or of its top sheet, is 44 px each way. Call it before tapping, since a tap scrolls.
 */
export async function expectInReach(page: Page, ...next: Locator[]) {
  const faults = async () => {
    const hidden = await Promise.all(next.map((part) => part.evaluateAll(outOfSight)));
    const touch = await page.evaluate(() => matchMedia("(pointer: coarse)").matches);
    return [...hidden.flat(), ...(touch ? await page.evaluate(smallTargets) : [])];
  };
  const { width, height } = page.viewportSize() ?? {};
  // It waits out an animation, but not a notice that goes away by itself.
  let found = await faults();
  for (let tries = 0; found.length > 0 && tries < 4; tries++) {
    await page.waitForTimeout(200);
    found = await faults();
  }
  expect(found, `in reach at ${width}x${height}`).toEqual([]);
}

/** The same on both of the smallest screens, if the page is on a phone. It is left at its own size. */
export async function expectInReachOnSmallPhones(page: Page, ...next: Locator[]) {
  const own = page.viewportSize();
  if (!own || own.width >= 640) return expectInReach(page, ...next);
  for (const size of [shortPhone, narrowPhone]) {
    await page.setViewportSize(size);
    await expectInReach(page, ...next);
  }
  await page.setViewportSize(own);
}
