import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";
import { stage } from "./support/manor";
import { host, join, openPerson } from "./support/rooms";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

const hand = (page: Page) => page.locator('[aria-label="Your hand"]');

/** Ann and Bo share it, and Ann is holding it. */
async function share(phone: Page) {
  await host(phone, "Manor", "Ann");
  await button(phone, "Add a player here").click();
  await join(phone, "Bo");
  await button(phone, "Start the game").click();
  await button(phone, "I am Ann").click();
  await button(phone, "Continue").click();
  await openPerson(phone, "Ann");
}

async function expectCoveredUntilBoTaps(phone: Page) {
  await expect(phone.getByText("Pass to Bo")).toBeAttached();
  await expect(hand(phone)).toHaveCount(0);
  await phone.reload();
  await expect(button(phone, "I am Bo")).toBeVisible();
  await expect(hand(phone)).toHaveCount(0);
  await inspect(phone, "hand-over-to-one");
  await button(phone, "I am Bo").click();
  await expect(hand(phone).first()).toBeAttached();
}

const linkToMove = async (page: Page) => {
  await button(page, "Move to another device").click();
  return page.getByText(/#move=/).innerText();
};

test("when the holder moves to another device, the other's hand waits for one tap", async ({ device }) => {
  const phone = await device();
  await share(phone);
  const annsOwn = await device(await linkToMove(phone));
  await expectCoveredUntilBoTaps(phone);
  for (const alone of [phone, annsOwn]) {
    await alone.reload();
    await expect(stage(alone)).toBeVisible();
    await expect(button(alone, "Hide cards")).toBeHidden();
  }
});

test("so it does when the holder moves while the page is closed", async ({ device }) => {
  const phone = await device();
  await share(phone);
  const [room, link] = [phone.url(), await linkToMove(phone)];
  await phone.goto("/");
  await expect(stage(await device(link))).toBeVisible();
  await phone.goto(room);
  await expectCoveredUntilBoTaps(phone);
});

test("so it does when the holder leaves", async ({ device }) => {
  const phone = await device();
  await share(phone);
  await button(phone, "Leave the room").click();
  await button(phone, "Leave").click();
  await expectCoveredUntilBoTaps(phone);
});

test("so it does in a browser that can store nothing", async ({ device }) => {
  const phone = await device("/healthz");
  await phone.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await phone.goto("/");
  await share(phone);
  await button(phone, "Leave the room").click();
  await button(phone, "Leave").click();
  await expectCoveredUntilBoTaps(phone);
});

test("when the holder chooses to watch, the device is still passed round", async ({ device }) => {
  const phone = await device();
  await share(phone);
  await phone.getByRole("radio", { name: "Watch" }).click();
  await button(phone, "Move").click();
  await expectCoveredUntilBoTaps(phone);
  await phone.reload();
  await expect(button(phone, "I am Bo")).toBeVisible();
});
