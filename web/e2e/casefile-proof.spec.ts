import type { Page } from "@playwright/test";
import { WrittenCase } from "./support/case";
import { answer, ask, challenge, confirm, openTab, pane, paperButton, questionOn } from "./support/casefile";
import { button, expect, inspect, test } from "./support/fixtures";
import { choose, host, join } from "./support/rooms";

const lie = "Voss thinks again";

async function follow(page: Page, written: WrittenCase, steps: string[]) {
  for (const step of steps) {
    await ask(page, step);
    await confirm(page);
    written.take(step);
  }
}

test("one player misses, contradicts a witness, and proves one answer but not the other", async ({
  device,
}) => {
  const written = new WrittenCase("starter");
  const page = await device();
  await page.getByRole("region", { name: "Casefile" }).getByRole("button", { name: "Play alone" }).click();
  await follow(page, written, ["2", "1", "dig 1"]);
  const sound = written.challenge(lie);
  const reading = pane(page, "Reading");

  await challenge(page, { ...sound, paper: "Mina Sayer" });
  await confirm(page);
  await expect(reading).toContainText("Unshaken");
  await expect(reading).toContainText("will put up with 2 more misses");
  await inspect(page, "casefile-miss");

  await openTab(page, "Terminal");
  await pane(page, "Terminal")
    .getByRole("button", { name: /statement/ })
    .click();
  await inspect(page, "casefile-testimony");
  await pane(page, "Terminal").getByText(sound.words).click();
  await page.getByLabel("Search your papers").fill("wheel");
  await inspect(page, "casefile-confront");
  await paperButton(page, sound.paper).click();
  await inspect(page, "casefile-confront-confirming");
  await confirm(page);
  written.take(`confront ${lie}`);
  await page.reload();
  await expect(reading).toContainText("Contradicted");
  await expect(page.getByRole("main")).toContainText("14:00 Day 1");
  await inspect(page, "casefile-contradicted");
  await reading.getByRole("button", { name: "Bookmark" }).click();

  await ask(page, "Close the case early");
  await expect(page.getByRole("dialog")).toContainText("closing now earns 2 points");
  await confirm(page);
  const [who, bees] = written.questions;
  if (!who || !bees) throw new Error("The tutorial has lost its questions.");
  await answer(page, bees, written.proofOf(bees));
  await answer(page, who);
  await questionOn(page, who.ask)
    .getByRole("button", { name: /^Cite up to/ })
    .click();
  await expect(page.getByRole("dialog").getByRole("heading", { name: "Bookmarked" })).toBeVisible();
  await paperButton(page, lie).click();
  await inspect(page, "casefile-citing");
  await confirm(page, /^Done/);
  await inspect(page, "casefile-filled-in");
  await button(page, "Hand it in").click();
  await inspect(page, "casefile-handing-in");
  await confirm(page);

  await expect(page.getByRole("heading", { name: "Case solved" })).toBeVisible();
  await openTab(page, "Report");
  await expect(pane(page, "Final report").locator("[data-outcome]")).toContainText([
    /not proved.*That still leaves.*A proof needed \d papers? that you never read/,
    "You could first have proved it at 14:00 on day 1.",
    "I don’t know",
  ]);
  await inspect(page, "casefile-proved");
});

test("two devices fill in one answer and cite for it at the same moment", async ({ device }) => {
  const written = new WrittenCase("starter");
  const ann = await device();
  const bo = await device(await host(ann, "Casefile", "Ann"));
  await join(bo, "Bo");
  await choose(ann, "radio", written.sections.title);
  await button(ann, "Start the game").click();
  await follow(ann, written, ["2", "1"]);
  await ask(ann, "Close the case early");
  await confirm(ann);
  await openTab(bo, "Report");

  const bees = (page: Page) => questionOn(page, written.questions[1]?.ask ?? "");
  await Promise.all(
    [ann, bo].map((page, at) => bees(page).getByRole("combobox").nth(at).selectOption({ index: 1 })),
  );
  for (const page of [ann, bo])
    await bees(page)
      .getByRole("button", { name: /^Cite up to/ })
      .click();
  await Promise.all([paperButton(ann, "Edda Voss").click(), paperButton(bo, "Mina Sayer").click()]);
  for (const page of [ann, bo]) {
    await confirm(page, "Done, with 2 of 4");
    await expect(bees(page).locator("[data-filled=true]")).toHaveCount(2);
  }
});
