import { Search } from "lucide-react";
import { useState } from "react";
import type { ToGuess } from "../../../generated/tangle";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/Fields";
import { Sheet } from "../../../kit/Sheet";
import { percent } from "../../../kit/words";
import { isThing } from "../cards";
import { useTangle } from "../context";
import { noPlan, type Planning, planFor } from "../plan";
import styles from "../stage/Stage.module.css";
import { Picker } from "./Picker";

function CallSheet({ rivals, first, onClose }: { rivals: number[]; first: number; onClose: () => void }) {
  const { scene, view, who, act, mayAct } = useTangle();
  const [target, setTarget] = useState(first);
  const cards = view.notebook[target] ?? [];
  const things = cards.filter((card) => isThing(scene, card)).length;
  return (
    <Sheet
      title="“You have no suspect”"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button tone="primary" disabled={!mayAct} onClick={() => act({ type: "call", target })}>
            Say it
          </Button>
        </>
      }
    >
      <p>This catches a rival who holds a thing, not a character. It takes the place of your guess.</p>
      <Choice
        legend="Say it to"
        value={target}
        onChange={setTarget}
        options={rivals.map((value) => ({ value, label: who(value) }))}
      />
      <p role="status">
        Things make up {percent(things / cards.length)} of what {who(target)} can still hold.
      </p>
    </Sheet>
  );
}

export function GuessControls({ question, plan, setPlan }: Planning & { question: ToGuess }) {
  const { view } = useTangle();
  const { approaches, may_call } = question;
  const [firstRival] = may_call;
  // After asking to guess, the picker comes at once. Otherwise the web has just changed, and is worth a look.
  const [open, setOpen] = useState(approaches.length > 0 && !question.payback && view.turn.modified < 3);

  const close = () => {
    setOpen(false);
    setPlan(noPlan);
  };
  const call = (target: number) => {
    setOpen(false);
    setPlan(planFor({ type: "call", target }));
  };
  const { action } = plan;
  return (
    <>
      <div className={styles.buttons}>
        {approaches.length > 0 && (
          <Button tone="primary" icon={Search} data-first-focus onClick={() => setOpen(true)}>
            Name a suspect
          </Button>
        )}
        {firstRival !== undefined && (
          <Button
            tone={approaches.length > 0 ? "plain" : "primary"}
            data-first-focus
            onClick={() => call(firstRival)}
          >
            “No suspect”
          </Button>
        )}
      </div>
      {(open || action?.type === "guess") && (
        <Picker
          question={question}
          advised={action?.type === "guess" ? action : undefined}
          onCall={firstRival === undefined ? undefined : call}
          onClose={close}
        />
      )}
      {action?.type === "call" && <CallSheet rivals={may_call} first={action.target} onClose={close} />}
    </>
  );
}
