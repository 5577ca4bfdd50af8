import { expect, test } from "vitest";
import type { Fate } from "../../../generated/whispers";
import { doubtsIn, type Leg, slipsIn } from "./slips";

const leg = (round: number, fate: Fate, word?: number): Leg => ({
  telling: round,
  round,
  from: round,
  to: round + 1,
  fate,
  became: word === undefined ? undefined : { whose: 0, sentence: 0, words: [word] },
});
const blamed = (...legs: Leg[]) => slipsIn(legs).map(({ from }) => from);

test("an agent who passes on a slip as it was told is not blamed for it", () => {
  expect(blamed(leg(0, "kept"), leg(1, "changed", 1), leg(2, "changed", 1))).toEqual([1]);
  expect(blamed(leg(0, "lost"), leg(1, "lost"), leg(2, "lost"))).toEqual([0]);
});

test("a second slip is a slip of its own", () => {
  expect(blamed(leg(0, "changed", 1), leg(1, "changed", 2), leg(2, "lost"))).toEqual([0, 1, 2]);
});

test("nobody is blamed for a clue that a message or a whisper aloud may never have given them", () => {
  const legs = [leg(0, "unrecorded"), leg(1, "unrecorded"), leg(2, "lost")];
  expect(blamed(...legs)).toEqual([]);
  expect(doubtsIn(legs)).toEqual([legs[2]]);
});
