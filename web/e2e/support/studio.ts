import type { Page } from "@playwright/test";
import { confirm } from "./casefile";
import { button, expect } from "./fixtures";

export const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const fill = (page: Page, name: string, text: string) => box(page, name).fill(text);

export const pick = (page: Page, name: string, label: string) =>
  page.getByRole("combobox", { name, exact: true }).selectOption({ label });

export const goTo = (page: Page, name: string | RegExp) =>
  page.getByRole("navigation", { name: "Contents" }).getByRole("button", { name }).click();

export const verdict = (page: Page) =>
  page.getByRole("complementary", { name: "The check" }).getByRole("status");
export const saved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();

export async function add(page: Page, what: string, name: string) {
  await button(page, what).click();
  await page.getByRole("dialog").getByRole("textbox").fill(name);
  await confirm(page, "Add");
}

/** As a phone saves one: 4,000 pixels by 2,000, with a note that it is to be shown turned. */
export async function photoOnItsSide(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 2000 });
    canvas.getContext("2d")?.fillRect(0, 0, 4000, 2000);
    return canvas.toDataURL("image/jpeg");
  });
  const plain = Buffer.from(url.split(",")[1] ?? "", "base64");
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return {
    name: "IMG_1.JPG",
    mimeType: "image/jpeg",
    buffer: Buffer.concat([plain.subarray(0, 2), exif, plain.subarray(2)]),
  };
}
