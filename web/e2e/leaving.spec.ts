import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { Server } from "./support/server";

const box = (page: Page) => page.getByRole("region", { name: "Whispers" });

async function playAlone(page: Page) {
  await box(page).getByRole("button", { name: "Play alone" }).click();
  await expect(button(page, "I have read my card")).toBeVisible();
  return page.url();
}

test("a phone's Back closes an open sheet, and a game that was left is offered on its box", async ({
  device,
}) => {
  const page = await device();
  // No test can press Android's Back, so this does what the browser would.
  const watchers = await page.evaluateHandle(() => {
    const made: CloseWatcher[] = [];
    window.CloseWatcher = class extends CloseWatcher {
      constructor() {
        super();
        made.push(this);
      }
    };
    return made;
  });
  const room = await playAlone(page);
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await watchers.evaluate((made) => made.at(-1)?.requestClose());
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.goBack();
  const way = box(page).getByRole("link", { name: "Back to your unfinished game" });
  await way.scrollIntoViewIfNeeded();
  await inspect(page, "home-unfinished");
  await way.click();
  await expect(page).toHaveURL(room);
});

test("a server with the wrong data does not make a browser forget its rooms", async ({ device, server }) => {
  const page = await device();
  await playAlone(page);
  await server.kill();
  const other = new Server();
  other.port = server.port;
  await other.start();
  try {
    await expect(page.getByText(/There is no room with the code/)).toBeVisible();
    await inspect(page, "turned-away");
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await page.getByRole("link", { name: /In play/ }).click();
    await button(page, "Take it off my list").click();
    await expect(box(page)).toBeVisible();
    await expect(page.getByRole("link", { name: /In play/ })).toBeHidden();
  } finally {
    await other.remove();
  }
});
