import type { ProofStep } from "../../../generated/manor";
import { NamedSentence } from "../../../kit/Hints";
import { faceOf } from "../cards";
import { useManor } from "../context";
import styles from "./Hints.module.css";

export function Sentence({ text }: { text: string }) {
  const { scene, who } = useManor();
  return <NamedSentence text={text} seat={who} card={(card) => faceOf(scene.set, card).name} />;
}

export function Proof({ steps }: { steps: ProofStep[] }) {
  return (
    <ol className={styles.proof} aria-label="The proof">
      {steps.map(({ text, depth }, index) => (
        <li key={index} style={{ marginLeft: `${depth}em` }}>
          <Sentence text={text} />
        </li>
      ))}
    </ol>
  );
}
