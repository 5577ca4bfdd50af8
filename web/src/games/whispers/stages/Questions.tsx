import { Lightbulb, Stamp } from "lucide-react";
import { useState } from "react";
import type { Hint } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/Fields";
import { asNote, readNote, recordOfAll } from "../../../kit/notes";
import { Confirm } from "../../../kit/Sheet";
import { toast, toastError } from "../../../kit/Toasts";
import { capitalised, counted, curl } from "../../../kit/words";
import { useWhispers } from "../context";
import { WaitingFor } from "./parts";
import styles from "./Stage.module.css";
import { Task } from "./Task";

type Picks = Record<number, number>;

function describeHint({ ruled_out }: Hint): string {
  const count = ruled_out.flat().length;
  return `Your own card and the prologue rule out ${count === 0 ? "none of the answers" : counted(count, "answer")}.`;
}

export function Questions() {
  const { scene, view, notes, writeNote, askHint, mayAct, act } = useWhispers();
  const [hint, setHint] = useState<Hint>();
  /** The answers being confirmed. The question closes if a seat-mate changes one. */
  const [confirming, setConfirming] = useState<string>();
  // They are kept as a note, so that they outlast a reload or a hand-over.
  const kept = readNote<{ picks: Picks }>(notes.answers, { picks: recordOfAll(Number.isInteger) });
  const picks: Picks = view.answer?.options ?? kept?.picks ?? {};
  const options = view.riddles.flatMap((_, riddle) => picks[riddle] ?? []);

  if (confirming !== undefined && confirming !== options.join()) setConfirming(undefined);

  const pick = (riddle: number, option: number) =>
    writeNote("answers", asNote({ picks: { ...picks, [riddle]: option } }));
  const showHint = (given: Hint) => {
    setHint(given);
    toast(describeHint(given));
  };

  const buttons = (
    <>
      {scene.options.hints && (
        <Button icon={Lightbulb} onClick={() => askHint().then(showHint, toastError)}>
          Hint
        </Button>
      )}
      <Button
        tone="primary"
        icon={Stamp}
        disabled={!mayAct || options.length < view.riddles.length}
        onClick={() => setConfirming(options.join())}
      >
        Hand in answers
      </Button>
    </>
  );
  return (
    <Task
      title={view.answer ? "Your answers are in" : "Three questions"}
      about={view.answer ? "No talking until everyone’s are." : "Answer alone. A wrong guess costs nothing."}
      foot={view.answer ? <WaitingFor /> : buttons}
    >
      {view.riddles.map(({ ask, options }, riddle) => (
        <div key={riddle} className={styles.riddle}>
          <Choice
            legend={`${riddle + 1}. ${curl(ask)}`}
            className={styles.options}
            disabled={view.answer !== undefined}
            value={picks[riddle]}
            onChange={(option) => pick(riddle, option)}
            options={options.map(({ text }, value) => {
              const label = capitalised(curl(text));
              return hint?.ruled_out[riddle]?.includes(value)
                ? { value, label: `${label}, ruled out`, face: <s>{label}</s> }
                : { value, label };
            })}
          />
        </div>
      ))}
      {confirming !== undefined && (
        <Confirm
          title="Hand in these answers?"
          verb="Hand them in"
          onConfirm={() => act({ type: "answer", options })}
          onClose={() => setConfirming(undefined)}
        >
          {view.riddles.map(({ ask, options }, riddle) => (
            <p key={riddle}>
              {curl(ask)} <b>{capitalised(curl(options[picks[riddle] ?? -1]?.text ?? ""))}</b>
            </p>
          ))}
          <p className="muted">You cannot change them afterwards.</p>
        </Confirm>
      )}
    </Task>
  );
}
