import { Trash2, Wrench } from "lucide-react";
import type { Pad, Repair } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { replacing } from "../pad";
import { write } from "../store";
import { type Slip, slipOf } from "../words";
import styles from "./Turns.module.css";

const folded = [
  { slip: "guesser", summary: "A wrong guesser would explain it" },
  { slip: "card", summary: "A wrongly named card would explain it" },
] as const;

type Props = { pad: Pad; index: number; repairs: Repair[] };

/** The repairs of one turn. Other guessers and cards can be many, so those are folded away. */
export function TurnRepairs({ pad, index, repairs }: Props) {
  const entered = pad.turns[index];
  const offers = repairs.map(({ replacement }) => ({
    replacement,
    ...(entered && replacement
      ? slipOf(pad, entered, replacement)
      : { slip: "outcome", label: "Drop this turn" }),
  }));
  const buttons = (slip: Slip) =>
    offers
      .filter((offer) => offer.slip === slip)
      .map(({ replacement, label }) => (
        <Button
          key={JSON.stringify(replacement ?? null)}
          icon={replacement ? Wrench : Trash2}
          onClick={() => write(replacing(pad, index, replacement), `the repair of turn ${index + 1}`)}
        >
          {label}
        </Button>
      ));
  return (
    <fieldset aria-label={`Repairs for turn ${index + 1}`}>
      <div className={styles.repairs}>{buttons("outcome")}</div>
      {folded
        .filter(({ slip }) => offers.some((offer) => offer.slip === slip))
        .map(({ slip, summary }) => (
          <details key={slip} className={styles.slips}>
            <summary>{summary}</summary>
            <div className={styles.repairs}>{buttons(slip)}</div>
          </details>
        ))}
    </fieldset>
  );
}
