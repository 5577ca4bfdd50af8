import clsx from "clsx";
import { Mail } from "lucide-react";
import type { Review, ReviewedTurn } from "../../../generated/manor";
import { Card } from "../Card";
import { cardsOf, faceOf } from "../cards";
import { useManor } from "../context";
import { Token } from "../Token";
import styles from "./Review.module.css";

function Cards({ cards, turn: { guess, accusation } }: { cards: number[]; turn: ReviewedTurn }) {
  const { set } = useManor().scene;
  const theory = guess?.theory ?? accusation?.theory;
  const tagOf = (card: number) => {
    if (card === guess?.shown) return { kind: "solution", label: "Shown" } as const;
    return theory && cardsOf(theory).includes(card) ? ({ kind: "mine", label: "Named" } as const) : undefined;
  };
  return (
    <div className={styles.cards}>
      {cards.map((card) => (
        <Card key={card} face={faceOf(set, card)} tag={tagOf(card)} />
      ))}
    </div>
  );
}

/** Every card face up, with those of this turn's guess picked out. */
export function Hands({ review, turn }: { review: Review; turn: ReviewedTurn }) {
  const { view, who } = useManor();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul className={clsx("paper", styles.hands)} aria-label="Everyone's cards" tabIndex={0}>
      <li>
        <p className="row">
          <Mail size={24} aria-hidden /> <b>The envelope</b>
        </p>
        <Cards cards={cardsOf(review.envelope)} turn={turn} />
      </li>
      {review.players.map(({ hand }, seat) => (
        <li key={view.players[seat]?.character}>
          <p className="row">
            <Token seat={seat} size={26} /> <b>{who(seat)}</b>
          </p>
          <Cards cards={hand} turn={turn} />
        </li>
      ))}
    </ul>
  );
}
