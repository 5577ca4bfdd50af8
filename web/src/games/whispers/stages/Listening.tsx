import clsx from "clsx";
import { Check, Flame, Repeat } from "lucide-react";
import { useState } from "react";
import type { Listen, Words } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { Confirm } from "../../../kit/Sheet";
import { Tip } from "../../../kit/Tip";
import { nameOf } from "../agents";
import { Transcript } from "../Clues";
import { useWhispers } from "../context";
import parts from "../parts.module.css";
import { sameStatement } from "../wording";
import { Pair, PhoneDiagram } from "./parts";
import styles from "./Stage.module.css";
import { Task } from "./Task";

function Slip({ words }: { words: Words }) {
  const own = useWhispers().view.card?.facts ?? [];
  // The last round brings a listener's own clues back, and would spell out what their picture shows.
  const statements = words.statements.filter((said) => !own.some((fact) => sameStatement(fact, said)));
  return (
    <article className={clsx(parts.page, styles.slip)} aria-label="The whisper">
      <span className={parts.stamp}>Read and destroy</span>
      <Transcript words={{ ...words, statements }} />
      {statements.length < words.statements.length && <p className="muted">…and clues from your own card.</p>}
    </article>
  );
}

export function Listening({ asked: { from, words, may_ask_again } }: { asked: Listen }) {
  const { seat = 0, view, who, mayAct, act } = useWhispers();
  const [closing, setClosing] = useState(false);
  const next = view.round === 3 ? "Your notes come next." : "You will pass it on next round.";
  return (
    <Task
      title={words ? `${who(from)} whispers to you` : `Listen to ${who(from)}`}
      about={`Remember it, and whose each clue is. ${next}`}
      partner={from}
      foot={
        <>
          {words && (
            <Button
              icon={Repeat}
              disabled={!mayAct || !may_ask_again}
              onClick={() => act({ type: "ask_again" })}
            >
              Say again
            </Button>
          )}
          <Button
            tone="primary"
            icon={words ? Flame : Check}
            disabled={!mayAct}
            onClick={() => setClosing(true)}
          >
            {words ? "I have it" : "I have heard it all"}
          </Button>
        </>
      }
    >
      {words && <Slip words={words} />}
      <Tip id="whispers.listening">
        You may ask to hear it all again, but nothing else. Take no notes yet.
      </Tip>
      {words ? <PhoneDiagram /> : <Pair from={from} to={seat} stamp="Aloud" />}
      {closing && (
        <Confirm
          title="Have you got it all?"
          verb="Close the whisper"
          onConfirm={() => act({ type: "close" })}
          onClose={() => setClosing(false)}
        >
          <p>{words ? "It will be gone for good." : `After this, ${nameOf(from)} may not repeat it.`}</p>
        </Confirm>
      )}
    </Task>
  );
}
