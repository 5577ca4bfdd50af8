import { Eye } from "lucide-react";
import { listOf } from "../../kit/words";
import { Card } from "./Card";
import { faceOf } from "./cards";
import { useManor } from "./context";
import styles from "./Hand.module.css";
import { seenBy } from "./inquiries";
import { SeatDot } from "./Token";

/** One of this seat's cards, marked with the rivals who have seen it. */
export function HeldCard({ card }: { card: number }) {
  const { scene, inquiries, seat, who } = useManor();
  const seers = seenBy(inquiries, seat, card);
  return (
    <Card face={faceOf(scene.set, card)}>
      {seers.length > 0 && (
        <span
          className={styles.seen}
          role="img"
          aria-label={`Seen by ${listOf(seers.map(who))}`}
          title={`Seen by ${listOf(seers.map(who))}`}
        >
          <Eye size={13} />
          {seers.map((seer) => (
            <SeatDot key={seer} seat={seer} />
          ))}
        </span>
      )}
    </Card>
  );
}

export function Hand({ small = false }: { small?: boolean }) {
  const { view, seat } = useManor();
  const hand = seat === undefined ? [] : (view.players[seat]?.hand ?? []);
  return (
    <ul className={small ? styles.small : styles.large} aria-label="Your hand">
      {hand.map((card) => (
        <li key={card}>
          <HeldCard card={card} />
        </li>
      ))}
    </ul>
  );
}
