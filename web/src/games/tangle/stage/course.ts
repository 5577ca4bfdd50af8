// How far a game has to run, and why it stopped.

import type { Event, Scene, View } from "../../../generated/tangle";
import { counted } from "../../../kit/words";

/** The two things that bring on the last round, short enough for a line over the headline. */
export function progress({ turn_limit, points_to_end }: Scene, { turn, deck, last_round }: View): string {
  if (last_round) return `Turn ${turn.number} · Last round`;
  const goal = points_to_end ? `First to ${points_to_end}` : `${deck + 1} to catch`;
  return `Turn ${turn.number} of ${turn_limit} · ${goal}`;
}

export function whyItEnds({ turn_limit, points_to_end }: Scene, atLimit: boolean): string {
  if (atLimit) return `Time is up, at ${turn_limit} turns`;
  return points_to_end
    ? `The target of ${counted(points_to_end, "point")} was reached`
    : "The suspects have run out";
}

export const endedAtLimit = (events: readonly Event[]) =>
  events.find((event) => event.type === "last_round")?.turn_limit === true;
