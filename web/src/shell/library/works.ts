import { findGame } from "../../games";
import type { Listing } from "../../generated/protocol";
import { counted, fileNameFor } from "../../kit/words";

export const isImport = ({ id }: Listing) => id.startsWith("imported/");

const holds = (campaign: Listing, work: Listing) =>
  campaign.game === work.game && work.kind === "case" && campaign.contents?.includes(work.id);

/** A campaign stands for its cases. */
export const wholeWorks = (works: Listing[]) =>
  works.filter((work) => !works.some((other) => holds(other, work)));

export const holdsAnswers = ({ kind }: Listing) => kind === "case" || kind === "campaign";

/** "Manor card set", or for a campaign "Whispers · 8 cases". */
export function describe({ game, kind, contents }: Listing): string {
  const what = contents ? `· ${counted(contents.length, "case")}` : kind;
  return `${findGame(game)?.title ?? ""} ${what}`.trim() || "Unknown work";
}

/** The options of a room that starts with this work. */
export function optionsFor({ game, kind, id, contents }: Listing): Record<string, string> {
  const box = findGame(game);
  const option = box?.workOptions?.[kind] ?? box?.caseOption;
  return option ? { [option]: contents?.[0] ?? id } : {};
}

export const fileNameOf = ({ title }: Listing) =>
  `${fileNameFor(title.replace(/ \(imported\)$/, ""))}.inquest.zip`;
