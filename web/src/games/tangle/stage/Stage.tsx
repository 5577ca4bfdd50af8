import clsx from "clsx";
import { Lightbulb } from "lucide-react";
import { useState } from "react";
import type { Question } from "../../../generated/tangle";
import { IconButton } from "../../../kit/Button";
import { Card } from "../Card";
import { CardSheet } from "../CardSheet";
import { cardName, kindOf } from "../cards";
import { useTangle } from "../context";
import { GuessControls } from "../guess/GuessControls";
import { Log } from "../Log";
import type { Planning } from "../plan";
import { Advice } from "./Advice";
import { progress } from "./course";
import { Guide } from "./Guide";
import { HintSheet } from "./HintSheet";
import { headline } from "./headline";
import { Lesson } from "./Lesson";
import { ModifyControls } from "./ModifyControls";
import { PickControls } from "./PickControls";
import styles from "./Stage.module.css";
import { useKeyboard } from "./useKeyboard";

function Suspect({ card }: { card: number }) {
  const { scene } = useTangle();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.suspect}
        aria-label={`Your suspect: ${cardName(scene, card)}`}
        onClick={() => setOpen(true)}
      >
        <Card key={card} card={card} marked={kindOf(scene, card).family === "hand"} />
        <span>Yours</span>
      </button>
      {open && (
        <CardSheet
          card={card}
          note="This is your secret suspect. Whoever names it catches it."
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function Controls({ question, ...planning }: Planning & { question: Question }) {
  if (question.type === "to_modify") return <ModifyControls question={question} {...planning} />;
  if (question.type === "to_guess") return <GuessControls question={question} {...planning} />;
  return <PickControls question={question} {...planning} />;
}

/** Whose turn it is, what this seat can do, and what has just happened. */
export function Stage({ plan, setPlan }: Planning) {
  const context = useTangle();
  const { scene, view, seat, events, mayAct } = context;
  const { question, suspect } = view;
  const [hinting, setHinting] = useState(false);
  const stage = useKeyboard(question !== undefined);
  const guided = scene.options.short_game && scene.options.hints;
  return (
    <section
      ref={stage}
      className={clsx("paper", styles.stage, question && styles.asked)}
      aria-label="What is happening"
      aria-busy={question !== undefined && !mayAct}
    >
      <header className={styles.head}>
        {suspect !== undefined && <Suspect card={suspect} />}
        <div>
          <p className={clsx(styles.progress, view.last_round && styles.last)}>{progress(scene, view)}</p>
          <h2>{headline(context)}</h2>
        </div>
        {seat !== undefined && scene.options.hints && (
          <IconButton icon={Lightbulb} label="Hint" onClick={() => setHinting(true)} />
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={question && events.length} className={styles.body} tabIndex={0}>
        {question && <Controls {...{ question, plan, setPlan }} />}
        {question && <Advice {...{ question, plan }} />}
        {guided ? <Guide {...{ plan, setPlan }} /> : <Lesson plan={plan} />}
        <div className={clsx(question && styles.tallOnly)}>
          <Log most={view.players.length} />
        </div>
      </div>
      {hinting && <HintSheet onPlan={setPlan} onClose={() => setHinting(false)} />}
    </section>
  );
}
