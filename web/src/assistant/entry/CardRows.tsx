import { type CSSProperties, Fragment } from "react";
import type { Pad, Show } from "../../generated/assistant";
import { cardName, ownerName } from "../pad";
import { Tile } from "../Tiles";
import { columnName } from "../words";
import styles from "./Entry.module.css";

type Props = {
  pad: Pad;
  players: number[];
  cards: number[];
  /** Absent where a tap ends the turn. */
  chosen?: Show[];
  onPick: (show: Show) => void;
};

/** Asks who showed a card, and which, in one tap. */
export function CardRows({ pad, players, cards, chosen, onPick }: Props) {
  return (
    <div className={styles.showers} style={{ "--cards": cards.length } as CSSProperties}>
      {players.map((player) => (
        <Fragment key={player}>
          <b>{player === pad.me ? "You showed" : columnName(pad, player)}</b>
          {cards.map((card) => (
            <Tile
              key={card}
              aria-label={`${ownerName(pad, player)} showed ${cardName(pad, card)}`}
              chosen={chosen?.some((show) => show.player === player && show.card === card)}
              onClick={() => onPick({ player, card })}
            >
              {cardName(pad, card)}
            </Tile>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
