import { Ban, CircleHelp, Clover, Eye, Lightbulb } from "lucide-react";
import type { Review, ReviewedTurn, Verdict } from "../../../generated/tangle";
import type { KeyMoment, Look } from "../../../kit/review/KeyMoments";
import { counted } from "../../../kit/words";

export const looks: Record<Verdict, Look> = {
  deduced: { icon: Lightbulb, tone: "good" },
  lucky: { icon: Clover, tone: "good" },
  better_guess: { icon: CircleHelp, tone: "doubtful" },
  wasted: { icon: CircleHelp, tone: "doubtful" },
  gave_away: { icon: Eye, tone: "doubtful" },
  missed_capture: { icon: Ban, tone: "bad" },
};

const deeds: Record<Verdict, string> = {
  deduced: "made a certain capture",
  lucky: "made a lucky capture",
  better_guess: "had a likelier guess",
  wasted: "wasted a guess",
  gave_away: "gave a lot away",
  missed_capture: "missed a certain capture",
};

/** The small slips of others are left to their own turns. */
export const momentsIn = (
  { turns }: Review,
  me: number | undefined,
  whoIn: (turn: number) => (seat: number) => string,
): KeyMoment[] =>
  turns.flatMap(({ seat, remarks }, turn) =>
    remarks.flatMap(({ verdict }) =>
      seat === undefined || (seat !== me && looks[verdict].tone === "doubtful")
        ? []
        : { turn, seat, look: looks[verdict], text: `${whoIn(turn)(seat)} ${deeds[verdict]}.` },
    ),
  );

/** How many cards a seat had left for the rival that it knew best. */
export const closest = ({ candidates }: ReviewedTurn, seat: number) =>
  Math.min(...(candidates[seat]?.filter((_, rival) => rival !== seat) ?? []));

/** How one seat's game went, in two sentences. */
export function summaryFor(seat: number, { turns }: Review): string {
  const caught = turns
    .flatMap(({ events }) => events)
    .filter((event) => event.type === "captured" && event.seat === seat).length;
  const missed = turns.filter(
    (turn) => turn.seat === seat && turn.remarks.some(({ verdict }) => verdict === "missed_capture"),
  ).length;
  return `You caught ${counted(caught, "suspect")}. ${missed === 0 ? "You missed no certain capture." : `You missed a certain capture on ${counted(missed, "turn")}.`}`;
}
