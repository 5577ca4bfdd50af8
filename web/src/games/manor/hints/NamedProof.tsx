import type { CardSet, ProofStep } from "../../../generated/manor";
import { NamedSentence } from "../../../kit/Hints";
import { faceOf } from "../cards";
import styles from "./Hints.module.css";

type Props = { steps: ProofStep[]; set: CardSet; who: (seat: number) => string };

/** A proof that needs no table. */
export function NamedProof({ steps, set, who }: Props) {
  return (
    <ol className={styles.proof} aria-label="The proof">
      {steps.map(({ text, depth }, index) => (
        <li key={index} style={{ marginLeft: `${depth}em` }}>
          <NamedSentence text={text} seat={who} card={(card) => faceOf(set, card).name} />
        </li>
      ))}
    </ol>
  );
}
