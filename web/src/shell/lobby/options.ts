// Options for a new room or a newly chosen game, from what this device has played and the library holds.

import type { Listing, Score } from "../../generated/protocol";
import { dailyCase, type GameBox, isPlayable, newCase } from "../../kit/game";
import type { RecentRoom } from "../identity/recentRooms";

export const withoutOptions = (options: unknown, names: (string | undefined)[]) =>
  Object.fromEntries(Object.entries(Object(options)).filter(([name]) => !names.includes(name)));

/** The options that name a work which is no longer in the library, as after an import is removed. */
export function missingWorks(box: GameBox, options: unknown, works: Listing[]): string[] {
  const known = ["", newCase, dailyCase, ...works.flatMap(({ game, id }) => (game === box.id ? id : []))];
  return [box.caseOption ?? [], Object.values(box.workOptions ?? {})]
    .flat()
    .filter((name) => !known.includes(Object(options)[name] ?? ""));
}

export function fallbackNotice(box: GameBox, [missing]: string[]) {
  const kind = Object.entries(box.workOptions ?? {}).find(([, name]) => name === missing)?.[0] ?? "case";
  return `That ${kind} is no longer in the library, so the usual one is chosen.`;
}

type History = { scores: Score[]; rooms: RecentRoom[] };

/** The case to start with, unless that is the game's own first. */
export function firstCase(box: GameBox, works: Listing[], { scores, rooms }: History): string | undefined {
  const ours = scores.filter(({ game }) => game === box.id);
  if (box.tutorial) {
    const hasBegun = rooms.some(
      ({ game, status, onCampaign }) => game === box.id && (status !== "lobby" || onCampaign),
    );
    return ours.length > 0 || hasBegun ? undefined : box.tutorial;
  }
  if (!box.casesStandAlone) return undefined;
  const played = new Set(ours.flatMap(({ games }) => games.map(({ case_title }) => case_title)));
  const playable = works.filter((work) => work.game === box.id && isPlayable(work) && !work.draft);
  const cases = playable.filter(({ contents }) => !contents);
  const inOrder = playable
    .flatMap(({ contents = [] }) => contents)
    .flatMap((wanted) => cases.filter(({ id }) => id === wanted));
  return (
    [...inOrder, ...cases].find(({ title }) => !played.has(title))?.id ??
    (box.generatesCases ? newCase : undefined)
  );
}
