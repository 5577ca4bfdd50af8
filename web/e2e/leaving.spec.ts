import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { Server } from "./support/server";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

const box = (page: Page) => page.getByRole("region", { name: "Whispers" });

async function playAlone(page: Page) {
  await box(page).getByRole("button", { name: "Play alone" }).click();
  await expect(button(page, "I have read my card")).toBeVisible();
  return page.url();
}

test("Back closes one sheet at a time, and a game that was left is offered on its box", async ({
  device,
}) => {
  const page = await device();
  const room = await playAlone(page);
  const dialogs = page.locator("[role=dialog]");
  await button(page, "Players and room").click();
  await button(page, "End this game").click();
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(dialogs).toHaveCount(left);
  }
  await expect(page).toHaveURL(room);

  // A sheet that was closed by its button costs no extra press.
  await button(page, "Rules").click();
  await button(page, "Close").click();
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
