import type { Locator, Page } from "@playwright/test";

type Point = { x: number; y: number };

export async function middleOf(target: Locator): Promise<Point> {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * A finger on Chromium's touch screen. Its events carry times of its own, so that a double tap is one however
 * long a busy machine takes to draw what comes between.
 */
export async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", points: Point[], afterMs: number) => {
    const touchPoints = points.map((point) => ({ ...point, radiusX: 8, radiusY: 8 }));
    timestamp += afterMs / 1000;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  const down = (point: Point, afterMs = 1000) => touch("touchStart", [point], afterMs);
  const up = () => touch("touchEnd", [], 50);
  const tap = async (point: Point, afterMs = 1000) => {
    await down(point, afterMs);
    await up();
  };
  return {
    down,
    move: (point: Point) => touch("touchMove", [point], 50),
    up,
    tap,
    /** Taps the target, waits for `next` to show, and taps the same place again. */
    async doubleTap(target: Locator, next: Locator) {
      const point = await middleOf(target);
      await tap(point);
      await next.waitFor();
      await tap(point, 200);
      return point;
    },
  };
}

export const covers = (target: Locator, { x, y }: Point) =>
  target.evaluate((element, [x = 0, y = 0]) => element.contains(document.elementFromPoint(x, y)), [x, y]);
