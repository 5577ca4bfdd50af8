import { memo, type ReactNode } from "react";
import type { Scene } from "../../../generated/foxtrail";
import { Drawing } from "../art/Drawing";
import { den } from "../art/pictures";
import { flowers, grass, maple, oak, pine } from "../art/plants";
import { alongTrail, trail } from "./trail";

const unit = 20;

/** Each plant with the squares on which it grows, as x and y by turns. */
const planting: [ReactNode, number[]][] = [
  [grass, [3, 8, 6.5, 6.5, 10.5, 12.5, 4, 13.5, 14, 3.5, 17, 9.5, 8, 13, 1, 12, 13, 15.5, 9, 0.8, 6.5, 14.6]],
  [
    flowers,
    [6.4, 4.4, 3.5, 10.5, 10.6, 7.4, 16.5, 7.5, 8.5, 11.6, 4, 15.5, 14, 0.9, 2.5, 7, 11.3, 17.5, 14.4, 15],
  ],
  [pine, [0.6, 5.2, 17.4, 5.4, 0.6, 17.8, 17.4, 15, 7.9, 17.9]],
  [oak, [1.5, 6.4, 16.5, 6.2, 3.4, 1.5, 2, 18, 9.4, 18.1, 0.7, 12.9]],
  [maple, [0.4, 7.2, 17.5, 7.6, 3.3, 17.9, 17.6, 1.4, 2, 12.4]],
];

/** All of the board that never changes. */
export const Ground = memo(function Ground({ scene }: { scene: Scene }) {
  const side = scene.board_size * unit;
  const points = trail.map(({ x, y }) => `${x * unit},${y * unit}`).join(" ");
  const stones = Array.from({ length: scene.trail_length }, (_, step) =>
    alongTrail(step / scene.trail_length),
  );
  return (
    <Drawing box={`0 0 ${side} ${side}`}>
      <pattern id="lawn" width={2 * unit} height={2 * unit} patternUnits="userSpaceOnUse" stroke="none">
        <rect width={2 * unit} height={2 * unit} fill="#b9dd8a" />
        <path d={`M0 0h${unit}v${2 * unit}h${unit}V${unit}H0Z`} fill="#aed57e" />
      </pattern>
      <rect width={side} height={side} rx="6" fill="url(#lawn)" stroke="none" />
      <polyline points={points} stroke="#c9a063" strokeWidth="18" />
      <polyline points={points} stroke="#f0d8a4" strokeWidth="15" />
      {stones.map(({ x, y }, step) => (
        <ellipse key={step} cx={x * unit} cy={y * unit} rx="3.4" ry="2.8" fill="#cd9f5e" stroke="none" />
      ))}
      <g transform={`translate(${scene.camp.x * unit} ${scene.camp.y * unit})`} stroke="none">
        <rect width="40" height="40" rx="3" fill="#fffdf6" stroke="#b4441a" strokeWidth="1" />
        <path
          d="M4 0v40M20 0v40M36 0v40"
          stroke="#e8453c"
          strokeWidth="7"
          strokeLinecap="butt"
          opacity=".4"
        />
        <path
          d="M0 4h40M0 20h40M0 36h40"
          stroke="#e8453c"
          strokeWidth="7"
          strokeLinecap="butt"
          opacity=".4"
        />
        <circle cx="20" cy="20" r="9" fill="#fff" stroke="#74523a" strokeWidth="1" />
        <path d="M17 18h.1m5 4h.1m0-5h.1m-4 6h.1" stroke="#c9780a" />
      </g>
      {planting.flatMap(([plant, spots], kind) =>
        spots.map(
          (x, index) =>
            index % 2 === 0 && (
              <g
                key={`${kind} ${index}`}
                transform={`translate(${x * unit} ${(spots[index + 1] ?? 0) * unit})`}
              >
                {plant}
              </g>
            ),
        ),
      )}
      <g transform="translate(294 300) scale(1.55)">{den}</g>
    </Drawing>
  );
});
