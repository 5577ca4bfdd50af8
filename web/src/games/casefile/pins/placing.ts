type Spot = { x: number; y: number };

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
