import type { Pad } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { advise } from "../api";
import entry from "../entry/Entry.module.css";
import { Panel } from "../Panel";
import { numbered } from "../pad";
import { useAnswer } from "../useAnswer";
import { cardNames } from "../words";
import styles from "./Odds.module.css";

type Props = {
  pad: Pad;
  /** A card that the guess must name: on a board, the room that you are in. */
  naming?: number;
  onNaming: (card?: number) => void;
  onUse: (cards: number[]) => void;
};

export function BestGuess({ pad, naming, onNaming, onUse }: Props) {
  const { value, earlier, error } = useAnswer({ pad, naming }, advise);
  const cards = (value ?? earlier)?.cards;
  const select = (
    <select
      className={entry.select}
      aria-label="A card that the guess must name"
      value={naming ?? ""}
      onChange={({ target }) => onNaming(target.value ? Number(target.value) : undefined)}
    >
      <option value="">Anywhere</option>
      {numbered(pad)
        .toSorted((a, b) => b.cards.length - a.cards.length)
        .map((category) => (
          <optgroup key={category.name} label={category.name}>
            {category.cards.map(({ card, name }) => (
              <option key={card} value={card}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
  return (
    <Panel title="Best next guess" aside={select}>
      <div className={styles.advice}>
        <p className={value ? undefined : styles.waiting}>
          {cards ? cardNames(pad, cards) : (error?.message ?? "Thinking…")}
        </p>
        <Button disabled={!value} onClick={() => value && onUse(value.cards)}>
          Use it
        </Button>
      </div>
    </Panel>
  );
}
