import { Lightbulb } from "lucide-react";
import { Button } from "../../../kit/Button";
import { useLoaded } from "../../../kit/hooks";
import { Sheet } from "../../../kit/Sheet";
import { curl } from "../../../kit/words";
import { useCasefile } from "../context";
import styles from "./Board.module.css";

export function HintSheet({ onClose }: { onClose: () => void }) {
  const { events, askHint, act, may, view } = useCasefile();
  const { value: hint, error } = useLoaded(`${events.length}`, askHint);
  const ask = () => act({ type: "ask_for_hint" });
  return (
    <Sheet
      title="Hints"
      onClose={onClose}
      actions={
        <Button tone="primary" icon={Lightbulb} disabled={!may({ type: "ask_for_hint" })} onClick={ask}>
          {hint?.steps.length ? "Tell us more" : "Give us a nudge"}
        </Button>
      }
    >
      <p className="muted">
        Each step points more plainly at something that is still worth doing, and never at an answer. Hints
        cost nothing, and the whole team can read them.
      </p>
      {error && <p role="alert">{error}</p>}
      {view.proposal && <p role="status">The team is voting.</p>}
      {hint?.reminders.map((reminder) => (
        <p key={reminder}>{curl(reminder)}</p>
      ))}
      <ol className="stack" aria-live="polite">
        {hint?.steps.map(({ step, text }) => (
          <li key={step} className={styles.hint}>
            <span className="eyebrow">Step {step}</span> {curl(text)}
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
