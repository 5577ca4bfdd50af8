export type Spot = { x: number; y: number };

export const pinWidth = 140;
const cell = { x: pinWidth + 36, y: 150 };

/** The first clear spot, in a square that grows from the corner, so that a phone shows the first few at full size. */
export function clearSpot(taken: Spot[]): Spot {
  for (let ring = 0; ; ring++) {
    for (let step = 0; step <= 2 * ring; step++) {
      const [column, row] = step <= ring ? [ring, step] : [2 * ring - step, ring];
      const spot = { x: column * cell.x, y: row * cell.y + (column % 2) * 36 };
      if (taken.every(({ x, y }) => Math.abs(x - spot.x) >= pinWidth || Math.abs(y - spot.y) >= cell.y - 20))
        return spot;
    }
  }
}

/** Where each pin is drawn. Two people who add pins at once choose one spot, so every device moves the same pin aside. */
export function spotsOf(pins: Map<string, Spot>): Map<string, Spot> {
  const taken = [...pins.values()];
  const used = new Set<string>();
  const spots = new Map<string, Spot>();
  for (const [id, { x, y }] of [...pins].sort(([one], [other]) => (one < other ? -1 : 1))) {
    const spot = used.has(`${x} ${y}`) ? clearSpot(taken) : { x, y };
    used.add(`${x} ${y}`);
    taken.push(spot);
    spots.set(id, spot);
  }
  return spots;
}

/** The point of a string that is furthest from every card. */
export function labelSpot(from: Spot, to: Spot, cards: (Spot & { height: number })[]): Spot {
  // A label is wider than it is high, so room at its sides counts for less.
  const clearance = ({ x, y }: Spot) =>
    Math.min(
      ...cards.map((card) =>
        Math.max((card.x - x) / 3, (x - card.x - pinWidth) / 3, card.y - y, y - card.y - card.height),
      ),
    );
  return [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9]
    .map((part) => ({ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) }))
    .reduce((best, spot) => (clearance(spot) > clearance(best) ? spot : best));
}
