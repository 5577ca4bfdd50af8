import { Check } from "lucide-react";
import type { Chain, Layout, Scene, Spot } from "../../../generated/tangle";
import { At } from "../art/Accessory";
import { ink } from "../art/build";
import { Back, Front, Station } from "../art/Faces";
import { Dial, Emblem } from "../art/Marks";
import { demandEntry, faceOf, kindOf } from "../cards";
import { strandOf } from "./chains";
import { cornerOf, pinOf } from "./geometry";
import { among, centre, keyOf, same } from "./spots";
import { Hub, Labels, Threads } from "./Threads";
import styles from "./Web.module.css";

/** All that is to be drawn of a web. */
export type Picture = {
  web: Layout;
  chains: Chain[];
  /** The spots that may be picked now. Some may be empty. */
  lit?: Spot[];
  picked?: Spot[];
  /** The spot whose card a preview cannot know. */
  unknown?: Spot;
};

/** Anyone may always flip a card up, so a face-down card's halo is faint. */
function Halo({ picked, faint }: { picked: boolean; faint: boolean }) {
  const ring = { x: -2, y: -2, width: 104, height: 104, rx: 6, fill: "none" };
  if (!picked) return <rect {...ring} stroke="#ffe14d" strokeWidth={faint ? 3 : 7} />;
  return (
    <>
      <rect {...ring} stroke="#17130f" strokeWidth={13} />
      <rect {...ring} stroke="#fff" strokeWidth={6} />
    </>
  );
}

/** A habit does nothing while its card lies in the web, so it has no sticker there. */
function Sticker({ scene, card }: { scene: Scene; card: number }) {
  const entry = kindOf(scene, card);
  const { becomes } = faceOf(scene, card);
  if (entry.family === "hand") return null;
  return (
    <>
      {" "}
      {becomes && (
        <>
          <rect x={38} y={-15} width={60} height={15} rx={4} fill="#ffd231" stroke={ink} />
          <text x={68} y={-4} fontSize={11} fontWeight={600} textAnchor="middle" fill={ink}>
            {demandEntry(scene, becomes).name.toLowerCase()}
          </text>
        </>
      )}
      <At x={9} y={34}>
        <Emblem entry={entry} />
      </At>
    </>
  );
}

/** The cards, then the threads over them, then the pins that hold the threads. */
export function Drawing({ scene, web, chains, lit = [], picked = [], unknown }: Picture & { scene: Scene }) {
  const cards = [{ spot: centre, card: undefined }, ...web.tiles];
  const gaps = lit.filter((spot) => !cards.some((card) => same(card.spot, spot)));
  const colourAt = (spot: Spot) => {
    const through = [...chains.keys()].filter((chain) =>
      chains[chain]?.routes.some(({ path }) => among(path, spot)),
    );
    return through.length > 1 ? ink : through.map((chain) => strandOf(chain).colour)[0];
  };
  return (
    <>
      {gaps.map((spot) => (
        <At key={keyOf(spot)} {...cornerOf(spot)}>
          <rect
            width={100}
            height={100}
            rx={6}
            fill="#fff2a044"
            stroke="#fff2a0"
            strokeWidth={4}
            strokeDasharray="12 8"
          />
          <path d="M50 34v32M34 50h32" stroke="#fff8d0" strokeWidth={7} strokeLinecap="round" />
        </At>
      ))}
      {cards.map(({ spot, card }) => (
        <At key={keyOf(spot)} {...cornerOf(spot)}>
          <rect x={2} y={3} width={100} height={100} rx={4} fill="#3c1e0566" />
          {among([...lit, ...picked], spot) && (
            <Halo picked={among(picked, spot)} faint={card === undefined && !same(spot, centre)} />
          )}
          <g key={card} className={styles.face}>
            {card !== undefined ? (
              <Front face={faceOf(scene, card)} />
            ) : same(spot, centre) ? (
              <Station />
            ) : (
              <Back asking={same(unknown, spot)} />
            )}
          </g>
          {lit.length > 0 && !among(lit, spot) && <rect width={100} height={100} rx={4} fill="#6b421850" />}
        </At>
      ))}
      <Threads chains={chains} />
      <Labels chains={chains} />
      <At {...pinOf(centre)}>
        <Hub facing={web.facing} />
      </At>
      {web.tiles.map(({ spot, card, facing, modified }) => (
        <At key={keyOf(spot)} {...pinOf(spot)}>
          {card !== undefined && facing && (
            <>
              <g transform={`scale(${colourAt(spot) || among(picked, spot) ? 0.9 : 0.7})`}>
                <Dial
                  key={card}
                  className={styles.pointer}
                  kind={faceOf(scene, card).kind}
                  facing={facing}
                  colour={colourAt(spot)}
                />
              </g>
              <Sticker {...{ scene, card }} />
            </>
          )}
          {modified && (
            <At x={86} y={4}>
              <circle r={11} fill="#17130f" stroke="#fff" strokeWidth={1.5} />
              <Check x={-8} y={-8} size={16} color="#fff" strokeWidth={4} />
            </At>
          )}
        </At>
      ))}
    </>
  );
}
