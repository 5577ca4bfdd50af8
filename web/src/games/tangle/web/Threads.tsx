import type { Chain, Facing } from "../../../generated/tangle";
import { At } from "../art/Accessory";
import { degrees } from "../art/Marks";
import { strandOf } from "./chains";
import { cornerOf, threadThrough } from "./geometry";
import { centre, keyOf, same } from "./spots";
import styles from "./Web.module.css";

export function Threads({ chains }: { chains: Chain[] }) {
  return chains.flatMap(({ routes }, chain) =>
    routes.map(({ path }, route) => {
      const { colour, twist } = strandOf(chain);
      const d = threadThrough([centre, ...path], chain);
      return (
        <g key={`${chain} ${route} ${d}`} className={styles.thread} fill="none" strokeLinecap="round">
          <path d={d} stroke="#fff6e0" strokeWidth={6.5} opacity={0.6} />
          <path d={d} stroke={colour} strokeWidth={4.5} />
          {twist && <path d={d} stroke="#fff" strokeWidth={1.8} strokeDasharray={twist} />}
        </g>
      );
    }),
  );
}

/** The pin of headquarters, with an arm for each chain. */
export function Hub({ facing }: { facing: Facing }) {
  return (
    <>
      <circle cx={1} cy={2} r={21} fill="#0005" />
      <circle r={21} fill="#fffdf6" stroke="#22314d" strokeWidth={1.6} />
      <g className={styles.pointer} style={{ rotate: `${degrees[facing]}deg` }}>
        {[0, 1, 2].map((chain) => (
          <path
            key={chain}
            d="M0-20l8 10H3V0h-6v-10h-5Z"
            fill={strandOf(chain).colour}
            transform={`rotate(${90 * chain})`}
          />
        ))}
      </g>
      <circle r={4.5} fill="#22314d" />
    </>
  );
}

/** The letter of its chain's tag, on each card that gives a rule. */
export function Labels({ chains }: { chains: Chain[] }) {
  const ends = chains.flatMap(({ routes }, chain) =>
    routes.flatMap((route, index) => {
      const spot = route.path.at(-1);
      const first = spot && routes.findIndex(({ path }) => same(path.at(-1), spot)) === index;
      return first ? [{ chain, spot }] : [];
    }),
  );
  return ends.map((end) => {
    const here = ends.filter(({ spot }) => same(spot, end.spot));
    const { letter, colour } = strandOf(end.chain);
    const { x, y } = cornerOf(end.spot);
    return (
      <At key={`${end.chain} ${keyOf(end.spot)}`} x={x + 90} y={y + 92 - 27 * here.indexOf(end)}>
        <circle r={14} fill={colour} stroke="#fff6e0" strokeWidth={1.5} />
        <text y={6.5} fontSize={19} fontWeight={600} textAnchor="middle" fill="#fff">
          {letter}
        </text>
      </At>
    );
  });
}
