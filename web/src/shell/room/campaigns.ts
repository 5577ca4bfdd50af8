import type { Campaign, Catalog } from "../../generated/protocol";
import { type GameBox, newCase } from "../../kit/game";

/** The options, with another case chosen. With none, the game picks its first. */
export function withCase(box: GameBox | undefined, options: unknown, id: string | undefined): unknown {
  return box?.caseOption && typeof options === "object" ? { ...options, [box.caseOption]: id } : options;
}

export const caseIn = (box: GameBox | undefined, options: unknown): unknown =>
  Object(options)[box?.caseOption ?? ""];

export const asksForNewCase = (box: GameBox | undefined, options: unknown) =>
  caseIn(box, options) === newCase;

/** A tutorial leads on to the first case of the game's first story. */
export function afterTutorial(box: GameBox, options: unknown, { works }: Catalog) {
  if (box.tutorial === undefined || caseIn(box, options) !== box.tutorial) return undefined;
  const ours = works.filter(({ game }) => game === box.id);
  const first = ours.find(({ contents }) => contents)?.contents?.[0];
  return ours.find(({ id, contents }) => id === first && !contents);
}

/** The chapters that the team's present state follows from, first to last. */
export function lineOf({ chapters }: Campaign, last: number | undefined): number[] {
  const line: number[] = [];
  for (let at = last; at !== undefined; at = chapters[at]?.after) line.unshift(at);
  return line;
}

/** The case that follows the campaign's head in its story, if the story has one. */
export function nextCase(campaign: Campaign, { works }: Catalog) {
  const ours = works.filter(({ game }) => game === campaign.game);
  const order = ours.find(({ id, contents }) => id === campaign.story && contents)?.contents ?? [];
  const next = order[order.indexOf(campaign.chapters[campaign.head ?? -1]?.work ?? "") + 1];
  return ours.find(({ id, contents }) => id === next && !contents);
}
