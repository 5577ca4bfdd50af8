import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { parse, stringify } from "yaml";
import { button, expect } from "./fixtures";
import type { Server } from "./server";

export const agents = ["Ines", "Quill", "Uma", "Zeki"];
export const rightAnswers = ["Abel", "2:00", "Cyril"];

/** Only Ines's picture shows this. */
export const pictureFact = "Dot came at 1:00";

const clock = `<svg viewBox="0 0 200 100"><script>top.drawingRan = true</script>
  <circle cx="55" cy="50" r="38" fill="#fff" stroke="#222" stroke-width="4"/>
  <path d="M55 20v30l11-19" fill="none" stroke="#222" stroke-width="4"/>
  <text x="112" y="60" font-size="30">Dot</text></svg>`;

/** The manual's example, which spoils nothing, as a campaign of one case. Ines's clue becomes a picture. */
export function installExample({ content }: Server) {
  const example = resolve(import.meta.dirname, "../../../docs/examples/whispers/the-last-tart.yaml");
  const tart = parse(readFileSync(example, "utf8"), { schema: "failsafe" });
  tart.cards.Ines = {
    text: "The cook sketched the clock as one visitor came in.",
    picture: { svg: clock, description: "A clock at one, beside the name Dot.", facts: [pictureFact] },
  };
  const campaign = {
    game: "whispers",
    format: 1,
    title: "Below Stairs",
    introduction: "Things go missing in this house.",
    cases: ["tart"],
  };
  mkdirSync(join(content, "stairs/tart"), { recursive: true });
  writeFileSync(join(content, "stairs/tart/case.yaml"), stringify(tart));
  writeFileSync(join(content, "stairs/campaign.yaml"), stringify(campaign));
}

export const task = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, level: 2 });

/** On a laptop every leaf is open already. */
export async function turnTo(page: Page, leaf: string | RegExp) {
  const tabs = page.getByRole("navigation", { name: "The dossier" });
  await expect(tabs.or(page.getByRole("region", { name: "Papers" }))).toBeVisible();
  if (await tabs.isVisible()) await tabs.getByRole("button", { name: leaf }).click();
}

/** Each round's two whispers, as seats, read off the diagram during the briefing. */
export async function readSchedule(page: Page): Promise<{ from: number; to: number }[][]> {
  const rounds = page.getByRole("region", { name: "Who whispers to whom" }).getByRole("listitem");
  await expect(rounds).toHaveCount(4);
  return (await rounds.allTextContents()).map((text) =>
    [...text.matchAll(/(\w+) whispers to (\w+)/g)].map(([, from = "", to = ""]) => ({
      from: agents.indexOf(from),
      to: agents.indexOf(to),
    })),
  );
}

export async function closeWhisper(page: Page) {
  await button(page, /^I have (it|heard it all)$/).click();
  await button(page, "Close the whisper").click();
}

export async function pickAnswers(page: Page, answers: string[]) {
  for (const [at, name] of answers.entries())
    await page
      .getByRole("group", { name: new RegExp(`^${at + 1}\\. `) })
      .getByRole("radio", { name })
      .check();
}

export async function handIn(page: Page) {
  await button(page, "Hand in answers").click();
  await button(page, "Hand them in").click();
}

/** All that a page shows or has stored. */
export const everythingOn = async (page: Page) =>
  (await page.content()) +
  JSON.stringify(await page.context().storageState({ indexedDB: true })) +
  (await page.evaluate(() => JSON.stringify([{ ...sessionStorage }, history.state])));
