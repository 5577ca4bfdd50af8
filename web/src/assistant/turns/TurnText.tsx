import type { Pad, Turn } from "../../generated/assistant";
import { narrate } from "../words";
import styles from "./Turns.module.css";

export function TurnText({ pad, turn, number }: { pad: Pad; turn: Turn; number: number }) {
  const { lead, cards, answer } = narrate(pad, turn);
  return (
    <span className={styles.text}>
      <span className={styles.number}>{number}</span>{" "}
      <span>
        <b>{lead}</b> {cards} {answer && <span className={styles.answer}>{answer}</span>}
      </span>
    </span>
  );
}
