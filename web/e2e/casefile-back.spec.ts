import { WrittenCase } from "./support/case";
import { ask, confirm, pane } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host, join } from "./support/rooms";

test("a reader keeps their card and their place, through a team-mate's lead and a look at a record", async ({
  device,
}) => {
  const ann = await device();
  const bo = await device(await host(ann, "Casefile", "Ann"));
  await join(bo, "Bo");
  await choose(ann, "radio", new WrittenCase("starter").sections.title);
  await button(ann, "Start the game").click();
  await ask(bo, "2");
  await confirm(bo);
  const card = pane(bo, "Reading").getByRole("article").first();
  await expect(card).toContainText("Lead 2");
  const link = card.locator("a[class*=record]").last();
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();

  await ask(ann, "1");
  await confirm(ann);
  await expect(button(bo, "A new card is out")).toBeInViewport();
  await expect(card).toContainText("Lead 2");
  await inspect(bo, "casefile-behind");

  await link.click();
  const records = pane(bo, "Terminal").locator("button", { hasText: /^Records$/ });
  await expect(records).toHaveAttribute("aria-pressed", "false");
  await bo.goBack();
  await expect.poll(async () => (await link.boundingBox())?.y).toBeCloseTo(place?.y ?? 0, -1);
  await expect(bo.locator("button[aria-pressed=true]", { hasText: /^Records$/ })).toBeAttached();

  await button(bo, "A new card is out").click();
  await expect(card).toContainText("Lead 1");
});
