// The sides of a card, each 100 square.

import { memo } from "react";
import type { Value } from "../../../generated/tangle";
import { buildOf, ink, outlined } from "./build";
import { Figure, Gauge } from "./Figure";
import { Thing } from "./Thing";

/** A character has values, and a non-character has a name. */
type Likeness = { values: (Value | undefined)[]; name?: string };

export const Front = memo(function Front({ face }: { face: Likeness }) {
  return (
    <>
      <rect width={100} height={100} rx={4} fill={face.name ? "#fbe9c4" : "#fffdf6"} />
      {face.values[0] && <Gauge build={buildOf(face.values[0])} />}
      {face.name ? <Thing name={face.name} /> : <Figure values={face.values} />}
    </>
  );
});

/** `asking` marks a card that a preview is about to turn up. */
export function Back({ asking = false }: { asking?: boolean }) {
  return (
    <>
      <rect width={100} height={100} rx={4} fill={asking ? "#fffdf6" : "#6e4b2f"} />
      <rect x={7} y={7} width={86} height={86} rx={2} fill="none" stroke="#8d6844" strokeWidth={2} />
      {asking ? (
        <text x={50} y={72} fontSize={62} fontWeight={600} textAnchor="middle" fill={ink}>
          ?
        </text>
      ) : (
        <g fill="none" stroke="#a17b53" strokeWidth={3} strokeLinecap="round">
          <circle cx={48} cy={48} r={20} />
          <path d="M31 39q20 2 30 24M29 50q14 2 22 17M40 30q18 4 27 24M52 39l8-6M60 47l6-5M50 68q14 12 26 2" />
        </g>
      )}
    </>
  );
}

export function Station() {
  return (
    <>
      <rect width={100} height={100} rx={4} fill="#22314d" />
      <g {...outlined} stroke="#22314d" fill="#f4ead3">
        <path d="M22 46L56 22l34 24ZM22 84h68v8H22Z" />
        <rect x={26} y={46} width={60} height={38} />
        <circle cx={56} cy={37} r={4.5} fill="#dcae55" />
      </g>
      <text x={56} y={76} fontSize={30} fontWeight={600} textAnchor="middle" fill="#22314d">
        HQ
      </text>
    </>
  );
}
