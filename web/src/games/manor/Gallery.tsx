import type { CardSet } from "../../generated/manor";
import { Card, type Tag } from "./Card";
import { faceOf, groupsOf } from "./cards";
import styles from "./Gallery.module.css";

/** Every card of a set, by category. */
export function Gallery({ set, tagOf }: { set: CardSet; tagOf?: (card: number) => Tag | undefined }) {
  return groupsOf(set).map(({ heading, cards }) => (
    <section key={heading} aria-label={heading}>
      <p className="eyebrow">{heading}</p>
      <ul className={styles.cards}>
        {cards.map((card) => (
          <li key={card}>
            <Card face={faceOf(set, card)} tag={tagOf?.(card)} />
          </li>
        ))}
      </ul>
    </section>
  ));
}
