import type { Hop, Journey, Telling } from "../../../generated/whispers";
import { sameStatement } from "../wording";

export type Leg = Hop & Telling;

export const legsOf = ({ hops }: Journey, tellings: Telling[]): Leg[] =>
  hops.flatMap((hop) => {
    const telling = tellings[hop.telling];
    return telling ? { ...hop, ...telling } : [];
  });

const sameFate = (one: Hop, other: Hop) =>
  one.became && other.became ? sameStatement(one.became, other.became) : one.fate === other.fate;

const toldBefore = (leg: Leg, legs: Leg[]) =>
  legs.findLast(({ to, round }) => to === leg.from && round < leg.round);

const wentWrong = ({ fate }: Leg) => fate === "lost" || fate === "changed";

/** Where a fact came out wrong from someone who heard it aloud or by message, and so may never have had it right. */
export const doubtsIn = (legs: Leg[]): Leg[] =>
  legs.filter((leg) => wentWrong(leg) && toldBefore(leg, legs)?.fate === "unrecorded");

/** The whispers in which a fact went wrong, and not those that only passed on what their speaker was told. */
export const slipsIn = (legs: Leg[]): Leg[] =>
  legs.filter((leg) => {
    const told = toldBefore(leg, legs);
    return wentWrong(leg) && (!told || (told.fate !== "unrecorded" && !sameFate(told, leg)));
  });
