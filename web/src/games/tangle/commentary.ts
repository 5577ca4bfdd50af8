import type { Event } from "../../generated/tangle";
import { type Notes, play } from "../../kit/sound";
import type { TangleContext } from "./context";
import { narrate } from "./narration";
import { headline } from "./stage/headline";

const pluck: Notes = [
  [196, 0],
  [392, 0.02],
];
const fanfare: Notes = [
  [440, 0],
  [554, 0.08],
  [880, 0.18],
];

/** Plays each new event's sound, and gives the words for screen readers. */
export function tell(fresh: Event[], context: TangleContext): string {
  const { view, seat } = context;
  const capture = fresh.find((event) => event.type === "captured");
  if (view.phase.type === "over")
    play(seat === undefined || view.phase.winners.includes(seat) ? "win" : "lose");
  else if (capture) play(capture.victim === seat ? "lose" : fanfare);
  else if (fresh.some(({ type }) => type === "rotated")) play(pluck);
  else if (fresh.some((event) => "card" in event || event.type === "replaced")) play("card");

  const told = fresh.map((event) => narrate(event, context));
  // A capture asks things of its victim out of turn, which no event says.
  return [...told, view.question && headline(context)].filter(Boolean).join(" ");
}
