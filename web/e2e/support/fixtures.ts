import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { violationsOn } from "./axe";
import { Server } from "./server";

export { expect };

type Fixtures = {
  server: Server;
  /** Opens a path on another device, with storage of its own. */
  device: (path?: string, kind?: BrowserContextOptions) => Promise<Page>;
};

/**
 * A test presses the next button sooner than a person could read it, and the client would take that for a double
 * tap. Rather than wait, this stamps each press as a second later than the one before. The finger in finger.ts keeps
 * its own times, and is told apart by its width.
 */
export const pauseBetweenTaps = (context: BrowserContext) =>
  context.addInitScript(() => {
    let taps = 0;
    window.addEventListener("pointerdown", ({ width }) => width < 10 && taps++, true);
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
      get(this: PointerEvent) {
        return Reflect.get(Event.prototype, "timeStamp", this) + 1000 * taps;
      },
    });
  });

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, provide) => {
    const server = new Server();
    await server.start();
    await provide(server);
    await server.remove();
  },
  device: async ({ browser, server }, provide) => {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await provide(async (path = "/", kind = {}) => {
      const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...kind });
      contexts.push(context);
      await pauseBetweenTaps(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(path);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Holds a screen to axe and to the width of the device. With SCREENSHOTS set to a folder, it saves a picture. */
export async function inspect(page: Page, name: string) {
  const violations = await violationsOn(page);
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${test.info().project.name}.png` });
  }
  expect(violations, name).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `${name} scrolls sideways`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
