import { expect, test } from "vitest";
import type { Board, Place, ToMove } from "../../../generated/manor";
import { heartOf, unit } from "./geometry";
import { pathTo, stepped, tapped, toward } from "./steering";

const board: Board = {
  rows: ["AA#BB", "AAABB", "....."],
  rooms: 2,
  doors: [
    { outside: { x: 0, y: 2 }, inside: { x: 0, y: 1 }, room: 0 },
    { outside: { x: 4, y: 2 }, inside: { x: 4, y: 1 }, room: 1 },
  ],
  starts: [],
  passages: [],
};
const square = (x: number): Place => ({ type: "square", x, y: 2 });

// The piece stands at x = 1 and has rolled 2.
const moves: ToMove = {
  reach: [
    { place: square(1), steps: 0, from: 0, may_stop: true },
    { place: square(0), steps: 1, from: 0, may_stop: true },
    { place: square(2), steps: 1, from: 0, may_stop: true },
    { place: { type: "in_room", room: 0 }, steps: 2, from: 1, may_stop: true },
    { place: square(3), steps: 2, from: 2, may_stop: true },
  ],
  approaches: [
    { room: 0, stop: 3, remaining: 0 },
    { room: 1, stop: 4, remaining: 2 },
  ],
  dash_to: [],
};
const up = { x: 0, y: -1 };

test("an arrow enters a room by its door and not through its wall", () => {
  expect(stepped(board, moves, 0, up)).toBeUndefined();
  expect(stepped(board, moves, 1, up)).toBe(3);
  expect(pathTo(moves, 3)).toEqual([square(1), square(0), { type: "in_room", room: 0 }]);
});

test("an arrow cannot go past the roll", () => {
  expect(stepped(board, moves, 4, { x: 1, y: 0 })).toBeUndefined();
});

test("a tap out of reach goes as far as the roll allows", () => {
  expect(tapped(board, moves, { x: 4, y: 2 })).toEqual({ stop: 4 });
  expect(tapped(board, moves, { x: 3, y: 0 })).toEqual({ stop: 4 });
});

test("a double six goes straight to a room that a walk cannot reach", () => {
  expect(toward({ ...moves, dash_to: [0, 1] }, 1)).toEqual({ dash: 1 });
});

test("an L-shaped room's heart is its largest rectangle", () => {
  expect(heartOf(board, 0)).toEqual({ x: 0, y: 0, width: 2 * unit, height: 2 * unit });
});
