import type { Spot } from "../../../generated/tangle";

/** From one spot to the next, in the drawing's units. A card is 100. */
export const pitch = 120;
/** From a card's corner to the edge of its cell, which leaves room for the pin. */
export const inset = 13;

export function boundsOf(spots: Spot[]) {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 };
}

export const cornerOf = ({ x, y }: Spot) => ({ x: x * pitch + inset, y: y * pitch + inset });

/** Each card's pin is on its top left corner, so that threads run between the pictures and not over them. */
export const pinOf = (spot: Spot) => ({ x: cornerOf(spot).x + 5, y: cornerOf(spot).y + 5 });

/** A thread from pin to pin. Each chain has a lane of its own, and a thread bows round the pins that it skips. */
export function threadThrough(path: Spot[], lane: number): string {
  return path
    .slice(1)
    .map((spot, step) => {
      const [from, to] = [pinOf(path[step] ?? spot), pinOf(spot)];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      // The same side whichever way it runs, so that two chains that meet head on keep apart.
      const side = Math.sign(to.x - from.x || to.y - from.y) / length;
      const across = { x: (from.y - to.y) * side, y: (to.x - from.x) * side };
      const shifted = ({ x, y }: Spot, by: number) => `${x + across.x * by} ${y + across.y * by}`;
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const offset = step === 0 ? 0 : 7 * (lane - 1);
      const bow = length > 1.5 * pitch ? -44 * Math.sign(across.x + across.y || 1) : 4;
      return `M${shifted(from, offset)}Q${shifted(middle, offset + bow)} ${shifted(to, offset)}`;
    })
    .join("");
}
