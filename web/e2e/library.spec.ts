import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { button, expect, inspect, test } from "./support/fixtures";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

const train = readFileSync(
  resolve(import.meta.dirname, "../../docs/examples/manor/night-train.yaml"),
  "utf8",
);

const offer = (page: Page, name: string, contents: Buffer | string) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
const work = (page: Page, title: string) => page.getByRole("listitem", { name: title, exact: true });
const action = (page: Page, title: string, name: string) => work(page, title).getByRole("button", { name });

test("the host exports, imports, replaces and removes, and a game outlasts its import", async ({
  server,
  device,
}) => {
  const key = server.hostKey();
  const host = await device(`http://localhost:${server.port}/`);
  await host.getByRole("link", { name: "Your library" }).click();
  await host.getByLabel("Host key").fill(key);
  await button(host, "Unlock").click();
  const saving = host.waitForEvent("download");
  await action(host, "The Quiet Hives", "Export").click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe("the-quiet-hives.inquest.zip");
  const exported = readFileSync(await saved.path());

  await offer(host, "cut.zip", exported.subarray(0, 900));
  await expect(host.getByRole("alert")).toContainText("The zip is damaged");
  await offer(host, "huge.zip", Buffer.alloc((16 << 20) + 1));
  await expect(host.getByRole("alert")).toContainText("larger than 16 MB");
  await offer(host, "train.yaml", train.replace("weapons:", "wepons:"));
  await expect(host.getByRole("alert")).toContainText(/line 8.*Did you mean/);
  await inspect(host, "library-refused");

  await offer(host, "hives.zip", exported);
  await action(host, "The Quiet Hives (imported)", "Play").click();
  await expect(host.getByRole("radio", { name: /The Quiet Hives \(imported\)/ })).toBeChecked();
  await button(host, "Import a case").scrollIntoViewIfNeeded();
  await inspect(host, "library-from-lobby");
  await button(host, "Import a case").click();
  await expect(host).toHaveURL(/\/library$/);
  await host.reload();
  await offer(host, "train.yaml", train);
  await expect(host.getByText("The Night Train is checked and ready to play.")).toBeVisible();
  await offer(host, "train.yaml", train.replace("The Chef", "The Porter"));
  await button(host, "Replace").click();
  await expect(host.getByText("has replaced the earlier version")).toBeVisible();
  await inspect(host, "library-imported");
  await host.getByRole("link", { name: "Back to the room" }).click();
  await button(host, "Start the game").click();
  await expect(host.getByText("You have two days.").first()).toBeAttached();

  await server.kill();
  await server.start();
  const phone = await device("/library");
  await expect(work(phone, "The Night Train")).toBeVisible();
  await expect(button(phone, "Export")).toHaveCount(0);
  await inspect(phone, "library-locked");
  await phone.goto(`/library#host=${key}`);
  await action(phone, "The Quiet Hives (imported)", "Remove").click();
  await phone.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(work(phone, "The Quiet Hives (imported)")).toHaveCount(0);
  await button(phone, "Import from another device").click();
  await expect(phone.getByRole("img", { name: "A QR code of the host's link" })).toBeVisible();
  await inspect(phone, "library-key");
  expect(phone.url() + server.output).not.toContain(key);

  await host.reload();
  await expect(host.getByText("You have two days.").first()).toBeAttached();
});
