import { Ban, CircleHelp, Lightbulb, Trophy } from "lucide-react";
import type { Review, Waste } from "../../../generated/manor";
import type { Look } from "../../../kit/review/KeyMoments";

/** A turn worth stopping at, for one seat. */
export type Moment = { turn: number; seat: number; kind: "could_know" | "wrong" | "won" | Waste };

const isWaste = ({ kind }: Moment) => kind === "answer_known" || kind === "already_solved";

export function momentsIn({ turns, players }: Review): Moment[] {
  return turns.flatMap(({ seat, guess, accusation }, turn) => {
    const moments: Moment[] = [];
    if (seat !== undefined && guess?.wasted) moments.push({ turn, seat, kind: guess.wasted });
    for (const [knower, { could_know }] of players.entries()) {
      if (could_know === turn) moments.push({ turn, seat: knower, kind: "could_know" });
    }
    if (seat !== undefined && accusation)
      moments.push({ turn, seat, kind: accusation.right ? "won" : "wrong" });
    return moments;
  });
}

export const looks: Record<Moment["kind"], Look> = {
  could_know: { icon: Lightbulb, tone: "good" },
  won: { icon: Trophy, tone: "good" },
  answer_known: { icon: CircleHelp, tone: "doubtful" },
  already_solved: { icon: CircleHelp, tone: "doubtful" },
  wrong: { icon: Ban, tone: "bad" },
};

const deeds: Record<Moment["kind"], string> = {
  could_know: "could first have known the solution",
  answer_known: "wasted a guess: the answer told nothing new",
  already_solved: "wasted a guess: the solution could already be proved",
  wrong: "accused wrongly",
  won: "solved it",
};

export const told = ({ seat, kind }: Moment, who: (seat: number) => string) => `${who(seat)} ${deeds[kind]}.`;

/** How one seat's game went, in two sentences. */
export function summaryFor(seat: number, review: Review, moments: Moment[]): string {
  const own = moments.filter((moment) => moment.seat === seat);
  const knew = review.players[seat]?.could_know;
  const accused = own.find(({ kind }) => kind === "won" || kind === "wrong");
  const left = accused
    ? review.turns[accused.turn]?.accusation?.solutions
    : review.turns.at(-1)?.solutions[seat];
  const remained = left && left > 1 ? `: ${left} solutions still fitted` : "";
  const wasted = own.filter(isWaste).length;
  return [
    knew === undefined
      ? `You never had enough to be sure${remained}.`
      : `You could first have known after turn ${knew}.`,
    wasted === 0
      ? "No guess of yours was wasted."
      : `${wasted} of your guesses ${wasted === 1 ? "was" : "were"} wasted.`,
  ].join(" ");
}
