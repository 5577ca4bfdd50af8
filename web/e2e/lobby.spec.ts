import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host, join } from "./support/rooms";

test.skip(({ isMobile }) => !isMobile && !process.env.SCREENSHOTS, "One size is enough.");

test("friends join by a pasted link, keep their options, are asked where they are, and leave", async ({
  server,
  device,
}) => {
  const ann = await device();
  const path = await host(ann, "Manor", "Ann");
  const bo = await device();
  await bo.getByLabel("Room code").fill(`Come and play! ${server.url}${path}`);
  await button(bo, "Join").click();
  await join(bo, "Bo");

  await choose(ann, "switch", /Quick game/);
  await choose(ann, "radio", "Casefile");
  await expect(bo.getByText("Case: The Quiet Hives")).toBeInViewport();
  await ann.getByText("Its answers are proved").click();
  await inspect(ann, "lobby-casefile");
  await choose(ann, "radio", "Manor");
  await expect(ann.getByText(/ · Quick game/)).toBeInViewport();

  await choose(ann, "radio", "Whispers");
  await button(ann, "Start the game").click();
  await inspect(ann, "lobby-together");
  await button(ann, /^We are apart/).click();
  await button(bo, "Players and room").click();
  await button(bo, "Leave").click();
  await bo.getByRole("dialog", { name: "Leave the room?" }).getByRole("button", { name: "Leave" }).click();
  const today = bo.getByRole("region", { name: "Whispers" }).getByRole("button", { name: "Today’s case" });
  await expect(today).toBeVisible();
  await expect(bo.getByText("Carry on")).toHaveCount(0);
  await today.scrollIntoViewIfNeeded();
  await inspect(bo, "home-today");
  await today.click();
  await expect(button(bo, "Players and room")).toBeVisible();
});

test("a set that fits no board starts from the library, and its removal is explained", async ({
  server,
  device,
}) => {
  const page = await device(`/library#host=${server.hostKey()}`);
  const train = readFileSync(resolve(import.meta.dirname, "../../docs/examples/manor/night-train.yaml"));
  await page.locator("input[type=file]").setInputFiles({ name: "train.yaml", mimeType: "", buffer: train });
  const listed = page.getByRole("listitem", { name: "The Night Train" });
  await listed.getByRole("button", { name: "Play" }).click();
  await expect(page.getByText("The Night Train · ")).toBeVisible();
  await expect(button(page, "Start the game")).toBeEnabled();
  const room = page.url();

  await page.goto("/library");
  await listed.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(listed).toHaveCount(0);
  await page.goto(room);
  await expect(page.getByText("That card set is no longer in the library")).toBeVisible();
  await button(page, "Start the game").click();
  await expect(page.getByRole("dialog", { name: "Your cards" })).toBeVisible();
});
