import { useState } from "react";
import type { Deduction } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { Card, CardRow } from "../Card";
import { faceOf } from "../cards";
import { useManor } from "../context";
import { checklistOf } from "../notebook/checklist";
import type { Draft } from "../notebook/useDraft";
import styles from "./Hints.module.css";
import { canBeMarked, newsIn, withDeduction } from "./news";
import { Proof, Sentence } from "./Proof";
import { useHint } from "./useHint";

const nudge = 0;
const card = 1;
const proof = 2;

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

/** Gives away one deduction, a little at a time. */
export default function HintSheet({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const { scene, view, inquiries, jottings, jot } = useManor();
  const { value: hint, error } = useHint(true);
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

  return (
    <Sheet
      title="Hint"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{deduction && step < proof ? "Let me think" : "Done"}</Button>
          {deduction && (
            <Button tone="primary" onClick={() => advance(deduction)}>
              {["Which card?", "Show the proof"][step] ?? (canBeMarked(deduction) ? "Mark it" : "Next hint")}
            </Button>
          )}
        </>
      }
    >
      <div className="stack" aria-live="polite">
        {deduction ? (
          <>
            <p className="eyebrow">Step {step + 1} of 3</p>
            <Steps deduction={deduction} step={step} />
          </>
        ) : (
          <p>{error ?? (hint ? "Nothing more can be proved yet. You need another clue." : "Thinking…")}</p>
        )}
      </div>
    </Sheet>
  );
}
