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

/** The whispers in which a fact went wrong, and not those that only passed on what their speaker was told. */
export const slipsIn = (legs: Leg[]): Leg[] =>
  legs.filter((leg) => {
    if (leg.fate === "kept" || leg.fate === "unrecorded") return false;
    const told = legs.findLast(({ to, round }) => to === leg.from && round < leg.round);
    return !told || !sameFate(told, leg);
  });
