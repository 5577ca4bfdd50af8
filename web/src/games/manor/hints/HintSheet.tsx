import { useState } from "react";
import type { Deduction, Suggestion } from "../../../generated/manor";
import { HintSteps } from "../../../kit/Hints";
import { Card, CardRow } from "../Card";
import { faceOf } from "../cards";
import { useManor } from "../context";
import { checklistOf } from "../notebook/checklist";
import type { Draft } from "../notebook/useDraft";
import { TheoryCards } from "../stage/TheoryCards";
import styles from "./Hints.module.css";
import { canBeMarked, newsIn, withDeduction } from "./news";
import { Proof, Sentence } from "./Proof";
import { useHint } from "./useHint";

const nudge = 0;
const card = 1;
const proof = 2;

function NextMove({ suggestion: { text, guess, reasons } }: { suggestion: Suggestion }) {
  return (
    <>
      <h3>
        <Sentence text={text} />
      </h3>
      {guess && <TheoryCards theory={guess} size={76} />}
      <ul className={styles.reasons} aria-label="Why">
        {reasons.map((reason) => (
          <li key={reason}>
            <Sentence text={reason} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Steps({ deduction, step }: { deduction: Deduction; step: number }) {
  const face = faceOf(useManor().scene.set, deduction.card);
  return (
    <>
      {step === nudge && <p>Something can be deduced that your notebook does not show yet.</p>}
      {step >= card && (
        <div className={styles.subject}>
          <CardRow size={96}>
            <Card face={face} turning />
          </CardRow>
          <h3>{step === card ? `Think about ${face.name}.` : <Sentence text={deduction.verdict} />}</h3>
        </div>
      )}
      {step === proof && <Proof steps={deduction.proof} />}
    </>
  );
}

/** Suggests the next move, and gives away one deduction a little at a time. */
export default function HintSheet({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const { scene, view, inquiries, jottings, jot } = useManor();
  const { value: hint, error } = useHint(true, view.question?.type);
  const [step, setStep] = useState(nudge);
  // Play goes on behind the sheet, so a hint that has been started is held on to.
  const [started, setStarted] = useState<Deduction>();
  const [skipped, setSkipped] = useState<string[]>([]);

  const { lines } = checklistOf(scene.set, view, inquiries, { ...jottings, marks: draft.marks });
  const news = newsIn(hint?.deductions ?? [], lines, scene.set).filter(
    ({ verdict }) => !skipped.includes(verdict),
  );
  const deduction = started ?? news[0];

  const advance = (shown: Deduction) => {
    if (step < proof) {
      setStarted(shown);
      setStep(step + 1);
    } else if (canBeMarked(shown)) {
      const marks = withDeduction(draft.marks, shown, view.players.length);
      if (draft.unsaved) draft.edit(marks);
      else jot({ marks });
      onClose();
    } else {
      setSkipped([...skipped, shown.verdict]);
      setStarted(undefined);
      setStep(nudge);
    }
  };

  const next = deduction && {
    label: ["Which card?", "Show the proof"][step] ?? (canBeMarked(deduction) ? "Mark it" : "Next hint"),
    onClick: () => advance(deduction),
  };

  return (
    <HintSteps step={deduction && step} steps={3} {...{ next, onClose }}>
      {deduction && <Steps deduction={deduction} step={step} />}
      {step === nudge &&
        (hint && !error ? <NextMove suggestion={hint.suggestion} /> : <p>{error ?? "Thinking…"}</p>)}
    </HintSteps>
  );
}
