import type { ReactNode } from "react";
import type { Value } from "../../../generated/tangle";
import { type Build, handOf, ink } from "./build";
import { Limb } from "./Clothes";

const steel = "#cfd8dc";

export const hat = (
  <>
    <path d="M-10 0l-2-14h24L10 0Z" fill="#6b3fa8" />
    <path d="M-9.5-4h19" stroke="#ffd231" strokeWidth={3} strokeLinecap="butt" />
    <rect x={-20} y={-2} width={40} height={5} rx={2.5} fill="#6b3fa8" />
  </>
);

export const necklace = (
  <>
    {[-12, 12, -10.5, 10.5, -6, 6].map((x, bead) => (
      <circle key={x} cx={x} cy={4.5 * Math.floor(bead / 2)} r={3.6} fill="#fff" strokeWidth={1.6} />
    ))}
    <path d="M0 7l7.5 7L0 23l-7.5-9Z" fill="#25d0e0" />
  </>
);

const boot = <path d="M2 0V-14H1v-4h15v4h-1v5q9 1 9 9Z" fill="#e2491f" />;

export const boots = (
  <>
    {boot}
    <g transform="scale(-1 1)">{boot}</g>
  </>
);

export const spear = (
  <>
    <Limb d="M0-20V42" colour="#a5672c" width={2.5} />
    <path d="M0-44q10 15 6 20l-6 5-6-5q-4-5 6-20Z" fill={steel} />
    <path d="M-5-16H5" stroke="#d8431f" strokeWidth={4} />
  </>
);

export const smartphone = (
  <>
    <rect x={-9} y={-16} width={18} height={31} rx={3.5} fill={ink} />
    <rect x={-6.5} y={-12.5} width={13} height={22} rx={1} fill="#7fe0ff" stroke="none" />
    <path d="M-3-2l6-6M-2 4l5-5" stroke="#fff" />
  </>
);

export const fork = (
  <path d="M-8-28v11q0 6 6 7V8h4v-18q6-1 6-7v-11H5v10H1.5v-10h-3v10H-5v-10Z" fill={steel} strokeWidth={1.6} />
);
export const knife = <path d="M-3 8v-37q12 6 10 22H2V8Z" fill={steel} strokeWidth={1.6} />;

export function At({ x = 0, y = 0, children }: { x?: number; y?: number; children: ReactNode }) {
  return <g transform={`translate(${x} ${y})`}>{children}</g>;
}

/** The accessory, where a figure of this build wears or holds it. */
export function Accessory({ value, build }: { value: Value | undefined; build: Build }) {
  const hand = handOf(build);
  switch (value) {
    case "hat":
      return <At y={build.top + 4}>{hat}</At>;
    case "necklace":
      return <At y={build.neck}>{necklace}</At>;
    case "boots":
      return <At y={96}>{boots}</At>;
    case "spear":
      return (
        <At x={hand.x + 2} y={52}>
          {spear}
        </At>
      );
    case "smartphone":
      return (
        <At x={hand.x + 5} y={hand.y - 12}>
          {smartphone}
        </At>
      );
    case "cutlery":
      return (
        <At y={hand.y}>
          <At x={-hand.x - 1}>{fork}</At>
          <At x={hand.x + 1}>{knife}</At>
        </At>
      );
    default:
      return null;
  }
}
