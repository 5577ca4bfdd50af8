import type { Facing, Layout, Spot } from "../../../generated/tangle";

export const centre: Spot = { x: 0, y: 0 };

export const keyOf = ({ x, y }: Spot) => `${x},${y}`;
export const same = (one: Spot | undefined, other: Spot) => one?.x === other.x && one.y === other.y;
export const among = (spots: Spot[], spot: Spot) => spots.some((each) => same(each, spot));
export const tileAt = (web: Layout, spot: Spot) => web.tiles.find((tile) => same(tile.spot, spot));

/** From headquarters: "1 up and 2 left". */
export function placeOf({ x, y }: Spot): string {
  const steps = [
    y !== 0 && `${Math.abs(y)} ${y < 0 ? "up" : "down"}`,
    x !== 0 && `${Math.abs(x)} ${x < 0 ? "left" : "right"}`,
  ];
  return steps.filter(Boolean).join(" and ");
}

const slants: Record<Facing, string> = {
  up: "up and right",
  right: "down and right",
  down: "down and left",
  left: "up and left",
};

/** Where a card's arrows point. A Diagonal and a Multiarrow both lean clockwise of their facing. */
export const wayOf = (kind: string, facing: Facing) =>
  kind === "diagonal" || kind === "multiarrow" ? slants[facing] : facing;

/** The nearest spot in a direction, keeping to the same line where it can. */
export function nextSpot(spots: Spot[], from: Spot, step: Spot): Spot {
  const ahead = ({ x, y }: Spot) => (x - from.x) * step.x + (y - from.y) * step.y;
  const aside = ({ x, y }: Spot) => Math.abs((x - from.x) * step.y + (y - from.y) * step.x);
  const distance = (spot: Spot) => ahead(spot) + 10 * aside(spot);
  return (
    spots.filter((spot) => ahead(spot) > 0).sort((one, other) => distance(one) - distance(other))[0] ?? from
  );
}
