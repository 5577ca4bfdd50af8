import { Fragment } from "react";
import type { ProofStep } from "../../../generated/manor";
import { faceOf } from "../cards";
import { useManor } from "../context";
import styles from "./Hints.module.css";

/** The server's sentence, with names in place of its "{seat:2}" and "{card:7}". */
export function Sentence({ text }: { text: string }) {
  const { scene, who } = useManor();
  return [...text.matchAll(/\{(seat|card):(\d+)\}|[^{]+/g)].map(({ 0: words, 1: kind, 2: number, index }) => (
    <Fragment key={index}>
      {kind === "card" ? <b>{faceOf(scene.set, Number(number)).name}</b> : kind ? who(Number(number)) : words}
    </Fragment>
  ));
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
