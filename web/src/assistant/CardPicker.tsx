import type { Pad } from "../generated/assistant";
import { numbered } from "./pad";
import { Tile, Tiles } from "./Tiles";
import styles from "./Tiles.module.css";

type Props = { pad: Pad; chosen: number[]; barred?: number[]; onPick: (card: number) => void };

/** Every card in the box, by category. */
export function CardPicker({ pad, chosen, barred, onPick }: Props) {
  return numbered(pad).map((category) => (
    <div key={category.name} className={styles.category}>
      <p className="eyebrow">{category.name}</p>
      <Tiles label={category.name}>
        {category.cards.map(({ card, name }) => (
          <Tile
            key={card}
            chosen={chosen.includes(card)}
            disabled={!chosen.includes(card) && barred?.includes(card)}
            onClick={() => onPick(card)}
          >
            {name}
          </Tile>
        ))}
      </Tiles>
    </div>
  ));
}
