import type { Theory } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { Card, CardRow } from "../Card";
import { cardsOf, faceOf } from "../cards";
import { useManor } from "../context";
import { HeldCard } from "../Hand";
import styles from "./Stage.module.css";

/** The whole guess, in which the cards that this seat holds can be tapped. */
export function ShowControls({ theory, held }: { theory: Theory; held: number[] }) {
  const { scene, act } = useManor();
  return (
    <>
      <CardRow size={held.length > 0 ? 92 : 68}>
        {cardsOf(theory).map((card) =>
          held.includes(card) ? (
            <button
              key={card}
              type="button"
              className={styles.held}
              onClick={() => act({ type: "show", card })}
            >
              <span className="screen-reader-only">Show </span>
              <HeldCard card={card} />
            </button>
          ) : (
            <span key={card} className={styles.notHeld}>
              <Card face={faceOf(scene.set, card)} />
            </span>
          ),
        )}
      </CardRow>
      {held.length === 0 && (
        <Button tone="primary" onClick={() => act({ type: "pass" })}>
          No cards to show
        </Button>
      )}
    </>
  );
}
