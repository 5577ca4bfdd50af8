import type { ReactNode } from "react";
import type { Value } from "../../../generated/tangle";
import { At, boots, fork, hat, knife, necklace, smartphone, spear } from "./Accessory";
import { medium, outlined } from "./build";
import { Clothes, isClothes } from "./Clothes";

function Silhouette({ top, letter }: { top: number; letter: string }) {
  return (
    <g stroke="none" fill="#414b45">
      <circle cx={-12} cy={top + 6} r={6.5} />
      <path d={`M-20 25V${top + 19}q0-6 8-6t8 6V25Z`} />
      <text x={12} y={25} fontSize={27} fontWeight={600} textAnchor="middle">
        {letter}
      </text>
    </g>
  );
}

const icons: Partial<Record<Value, ReactNode>> = {
  little: <Silhouette top={-1} letter="S" />,
  medium: <Silhouette top={-14} letter="M" />,
  tall: <Silhouette top={-27} letter="T" />,
  necklace: <g transform="scale(1.5) translate(0 -10)">{necklace}</g>,
  hat: <g transform="scale(1.25) translate(0 6)">{hat}</g>,
  boots: <g transform="scale(1.05 1.4) translate(0 9)">{boots}</g>,
  spear: <g transform="rotate(42) scale(.8)">{spear}</g>,
  smartphone: <g transform="scale(1.4)">{smartphone}</g>,
  cutlery: (
    <g transform="scale(1.25) translate(0 10)">
      <At x={-8}>{fork}</At>
      <At x={8}>{knife}</At>
    </g>
  ),
  no_accessory: <circle r={16} fill="none" stroke="#6f7a72" strokeWidth={3} strokeDasharray="4 7" />,
};

/** One value on its own, as the figures wear it. */
export function ValueIcon({ value, size }: { value: Value; size?: number }) {
  return (
    <svg viewBox="-28 -28 56 56" width={size} height={size} aria-hidden="true">
      <g {...outlined}>
        {isClothes(value) ? (
          <g transform={`scale(0.92) translate(0 ${value === "trousers" ? -68 : -62})`}>
            <Clothes value={value} build={medium} />
          </g>
        ) : (
          icons[value]
        )}
      </g>
    </svg>
  );
}
