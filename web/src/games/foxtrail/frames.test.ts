import { expect, test } from "vitest";
import type { View } from "../../generated/foxtrail";
import { framesOf } from "./frames";

const before: View = {
  cards: [],
  markers: [],
  pawns: [
    { x: 8, y: 8 },
    { x: 9, y: 8 },
  ],
  fox: 6,
  active: 1,
  turn: 4,
  phase: { type: "choosing" },
  question: { type: "to_roll" },
};

test("the last roll is shown before the fox runs, a step at a time, and nothing is asked meanwhile", () => {
  const frames = framesOf(before, [
    { type: "rolled", roll: { goal: "clues", dice: ["paw", "eye", "paw"], rolls: 3 } },
    { type: "fox_ran", to: 9 },
    { type: "turn_began", seat: 0 },
  ]);
  expect(frames.map(({ view }) => view.fox)).toEqual([6, 7, 8, 9]);
  expect(frames.filter(({ view }) => view.question)).toEqual([]);
});

test("only the walker moves, along its path", () => {
  const path = [
    { x: 10, y: 8 },
    { x: 10, y: 9 },
  ];
  const frames = framesOf(before, [{ type: "walked", seat: 1, path }]);
  expect(frames.map(({ view }) => view.pawns)).toEqual(path.map((square) => [before.pawns[0], square]));
});

test("in memory mode, a teammate's answer lingers after their turn", () => {
  const open: View = {
    ...before,
    markers: [{ site: 0, thing: "hat" }],
    phase: { type: "checking", clue: { thing: "hat", worn: true } },
  };
  const next = [{ type: "turn_began", seat: 0 } as const];
  expect(framesOf({ ...open, question: undefined }, next)).toHaveLength(1);
  expect(framesOf({ ...open, question: { type: "to_check" } }, next)).toEqual([]);
});
