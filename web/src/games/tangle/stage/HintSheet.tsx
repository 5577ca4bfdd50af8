import { useState } from "react";
import { HintSteps } from "../../../kit/Hints";
import { useLoaded } from "../../../kit/hooks";
import { Card } from "../Card";
import { useTangle } from "../context";
import parts from "../parts.module.css";
import { type Plan, planFor } from "../plan";
import { cardsIn, Sentence } from "../Sentence";

const invitations = ["What can it be?", "What should I do?"];

/** Whom to go after, what is known of their suspect, and what to do. The move is set up, but never made. */
export function HintSheet({ onPlan, onClose }: { onPlan: (plan: Plan) => void; onClose: () => void }) {
  const { askHint, view, events } = useTangle();
  // Play goes on behind the sheet, so the hint is asked for again when this seat's move comes.
  const { value: hint, error } = useLoaded(view.question ? `${events.length}` : "", askHint);
  const [step, setStep] = useState(0);
  const shown = hint?.steps[step];
  if (!hint || !shown || error)
    return (
      <HintSteps step={undefined} steps={0} onClose={onClose}>
        <p>{error ?? "Thinking…"}</p>
      </HintSteps>
    );

  const { action, steps } = hint;
  const setUp = action &&
    action.type !== "trace" && {
      label: "Set it up",
      onClick: () => {
        onClose();
        onPlan(planFor(action));
      },
    };
  const more = { label: invitations[step] ?? "Go on", onClick: () => setStep(step + 1) };
  return (
    <HintSteps
      step={step}
      steps={steps.length}
      next={step + 1 < steps.length ? more : setUp || undefined}
      onClose={onClose}
    >
      <h3>
        <Sentence text={shown.text} />
      </h3>
      {cardsIn(shown.text).length > 0 && (
        <div className={parts.cards}>
          {cardsIn(shown.text).map((card) => (
            <Card key={card} card={card} size={72} />
          ))}
        </div>
      )}
      {shown.reasons.length > 0 && (
        <ul className={parts.reasons} aria-label="Why">
          {shown.reasons.map((reason, index) => (
            <li key={index}>
              <Sentence text={reason} />
            </li>
          ))}
        </ul>
      )}
    </HintSteps>
  );
}
