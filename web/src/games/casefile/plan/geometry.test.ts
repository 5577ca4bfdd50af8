import { expect, test } from "vitest";
import type { Area } from "../../../generated/casefile";
import { doorsOf } from "./geometry";

const area = (kind: Area["kind"], x: number, y: number, width: number, height: number) => ({
  name: kind,
  kind,
  x,
  y,
  width,
  height,
});

test("a room has a door in the wall that it shares with a passage, and a corner is no wall", () => {
  const areas = [
    area("passage", 0, 4, 8, 1),
    area("room", 0, 0, 4, 4),
    area("room", 8, 5, 2, 2),
    area("room", 8, 3, 2, 2),
    area("outside", 0, 5, 4, 2),
  ];
  expect(doorsOf(areas)).toEqual([
    { x: 2, y: 4, across: true },
    { x: 8, y: 4.5, across: false },
  ]);
});
