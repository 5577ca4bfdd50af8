import type { Chain, Spot, Value } from "../../generated/tangle";
import { At } from "./art/Accessory";
import { Back, Front, Station } from "./art/Faces";
import { Dial } from "./art/Marks";
import parts from "./parts.module.css";
import { strandOf } from "./web/chains";
import { cornerOf, pinOf } from "./web/geometry";
import { centre } from "./web/spots";
import { Hub, Labels, Threads } from "./web/Threads";

const cards: { spot: Spot; values: Value[] }[] = [
  { spot: { x: 1, y: 0 }, values: ["little", "sweater", "spear"] },
  { spot: { x: 3, y: 0 }, values: ["tall", "dress", "hat"] },
];

const chain: Chain = {
  leaves: "right",
  demand: "height",
  routes: [
    {
      path: cards.map(({ spot }) => spot),
      demand: "height",
      negated: false,
      rule: { values: ["tall"], needed: 1, negated: false, text: "tall" },
      powers: [],
      unknown: false,
    },
  ],
};

export function ChainDiagram() {
  return (
    <svg
      className={parts.cork}
      viewBox="-12 -18 500 156"
      role="img"
      aria-label="Chain A leaves headquarters, follows an arrow, passes over a face-down card and ends on a tall figure. Its rule is “tall”."
    >
      <At {...cornerOf(centre)}>
        <Station />
      </At>
      <At {...cornerOf({ x: 2, y: 0 })}>
        <Back />
      </At>
      {cards.map(({ spot, values }) => (
        <At key={spot.x} {...cornerOf(spot)}>
          <Front face={{ values }} />
        </At>
      ))}
      <Threads chains={[chain]} />
      <Labels chains={[chain]} />
      <At {...pinOf(centre)}>
        <Hub facing="right" />
      </At>
      {cards.map(({ spot }) => (
        <At key={spot.x} {...pinOf(spot)}>
          <Dial kind="arrow" facing="right" colour={strandOf(0).colour} />
        </At>
      ))}
    </svg>
  );
}
