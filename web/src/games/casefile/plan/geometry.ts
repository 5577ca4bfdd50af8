import type { Area } from "../../../generated/casefile";

export type Point = { x: number; y: number };

export const sizeOf = (areas: Area[]) => ({
  width: Math.max(...areas.map(({ x, width }) => x + width)),
  height: Math.max(...areas.map(({ y, height }) => y + height)),
});

/** The middle of the wall that two areas share, and whether that wall runs across the plan. */
function sharedWall(one: Area, other: Area): (Point & { across: boolean }) | undefined {
  const [left, right] = [Math.max(one.x, other.x), Math.min(one.x + one.width, other.x + other.width)];
  const [top, bottom] = [Math.max(one.y, other.y), Math.min(one.y + one.height, other.y + other.height)];
  const across = top === bottom && left < right;
  if (!across && !(left === right && top < bottom)) return undefined;
  return { x: (left + right) / 2, y: (top + bottom) / 2, across };
}

/** Each room has a door on to the first passage that it touches, and passages open into each other. */
export const doorsOf = (areas: Area[]) =>
  areas.flatMap((area) => {
    const passages = areas.filter((other) => other.kind === "passage" && other !== area);
    return area.kind === "outside"
      ? []
      : passages.flatMap((passage) => sharedWall(area, passage) ?? []).slice(0, 1);
  });

/** Where one of several people stands, in a row along the foot of an area. */
export const standingIn = (area: Area, place: number, crowd: number): Point => ({
  x: area.x + (area.width * (place + 0.5)) / crowd,
  y: area.y + area.height - Math.min(0.9, area.height / 2),
});
