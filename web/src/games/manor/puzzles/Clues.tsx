import type { CardSet, Clue, Puzzle } from "../../../generated/manor";
import { NamedSentence } from "../../../kit/Hints";
import { counted, listOf } from "../../../kit/words";
import { Card, CardRow } from "../Card";
import { cardsOf, faceOf } from "../cards";
import styles from "./Puzzle.module.css";

export type Names = { set: CardSet; who: (seat: number) => string };

function outcome({ accused, passed, shown_by, shown }: Clue) {
  if (accused) return "It was wrong.";
  if (shown_by === undefined) return "Nobody could show a card.";
  const passes = passed.length > 0 ? `${listOf(passed.map((seat) => `{seat:${seat}}`))} passed. ` : "";
  return `${passes}{seat:${shown_by}} showed ${shown === undefined ? "a card" : `{card:${shown}}`}.`;
}

/** All that the puzzle's player has to go on. */
export function Clues({ puzzle, set, who }: Names & { puzzle: Puzzle }) {
  const name = (card: number) => faceOf(set, card).name;
  const rivals = puzzle.hand_sizes.flatMap((size, seat) =>
    seat === puzzle.seat ? [] : [`${who(seat)} holds ${counted(size, "card")}`],
  );
  return (
    <>
      <section className={styles.hand} aria-label="Your hand">
        <p className="eyebrow">Your hand</p>
        <CardRow size={76}>
          {puzzle.hand.map((card) => (
            <Card key={card} face={faceOf(set, card)} />
          ))}
        </CardRow>
      </section>
      <ol aria-label="The clues">
        {puzzle.clues.map((clue, index) => (
          <li key={index} className={styles.clue}>
            <p>
              <span className="eyebrow">Turn {clue.turn}</span>
              <b>
                {who(clue.by)} {clue.accused ? "accused" : "guessed"}
              </b>
            </p>
            <CardRow size={64}>
              {cardsOf(clue.theory).map((card) => (
                <Card
                  key={card}
                  face={faceOf(set, card)}
                  tag={puzzle.hand.includes(card) ? { kind: "mine", label: "Yours" } : undefined}
                />
              ))}
            </CardRow>
            <p>
              <NamedSentence text={outcome(clue)} seat={who} card={name} />
            </p>
          </li>
        ))}
      </ol>
      <p className={styles.rules}>
        {listOf(rivals)}. The envelope holds one card of each category. A player passes only if they hold none
        of the cards guessed.
      </p>
    </>
  );
}
