import type { Square } from "../../../generated/foxtrail";

const between = (from: Square, to: Square, share: number) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

const legsOf = (line: Square[]) => line.slice(1).map((to, index) => ({ from: line[index] ?? to, to }));

const cutCorners = (line: Square[]) => [
  ...line.slice(0, 1),
  ...legsOf(line).flatMap(({ from, to }) => [between(from, to, 0.25), between(from, to, 0.75)]),
  ...line.slice(-1),
];

/** The fox's trail, in squares. It is only a picture, which winds between the sites to the den. */
export const trail = cutCorners(
  cutCorners(
    cutCorners([
      { x: 1.6, y: 2.4 },
      { x: 4, y: 3 },
      { x: 6.4, y: 1.5 },
      { x: 9, y: 3 },
      { x: 11.9, y: 3 },
      { x: 11.2, y: 8.3 },
      { x: 15.4, y: 8.3 },
      { x: 15, y: 13.4 },
      { x: 12.2, y: 13.6 },
      { x: 12.6, y: 17.2 },
      { x: 16.2, y: 17.2 },
    ]),
  ),
);

const legs = legsOf(trail).map((leg) => ({
  ...leg,
  length: Math.hypot(leg.to.x - leg.from.x, leg.to.y - leg.from.y),
}));
const whole = legs.reduce((sum, { length }) => sum + length, 0);

/** The point so far along the trail, from 0 at its start to 1 at the den. */
export function alongTrail(share: number): Square {
  let left = share * whole;
  for (const { from, to, length } of legs) {
    if (left <= length) return between(from, to, left / length);
    left -= length;
  }
  return trail.at(-1) ?? { x: 0, y: 0 };
}
