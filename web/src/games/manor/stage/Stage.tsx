import clsx from "clsx";
import { Gavel } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Question } from "../../../generated/manor";
import { Die } from "../../../kit/Die";
import { takeLostFocus } from "../../../kit/focus";
import { useWide } from "../../../kit/hooks";
import { useSignal } from "../../../kit/signal";
import { Tip } from "../../../kit/Tip";
import { listOf, waitingForAbsent } from "../../../kit/words";
import type { Route } from "../board/useRoute";
import { faceOf, spoken } from "../cards";
import { type ManorContext, useManor } from "../context";
import { HintButton } from "../hints/HintButton";
import type { Draft } from "../notebook/useDraft";
import { tips } from "../preferences";
import { Token } from "../Token";
import { Answers } from "./Answers";
import { freshMistakes } from "./accusing";
import { MoveControls } from "./MoveControls";
import { ShowControls } from "./ShowControls";
import styles from "./Stage.module.css";
import { TurnControls } from "./TurnControls";

const tipFor: Record<Question["type"], string> = {
  to_begin: "Reach a room to guess. Accuse only when sure.",
  to_move: "Tap a lit square or a room, then tap again to go.",
  to_guess: "A rival who holds a card you name must show it.",
  to_show: "If you hold one, tap it. Only the asker sees it.",
  to_conclude: "Accuse only when you are sure.",
};

function headline({ scene, view: { question, phase, active }, players, who }: ManorContext): string {
  const roomName = (room: number) => faceOf(scene.set, room).name;
  switch (question?.type) {
    case "to_begin":
      return question.guess_in === undefined
        ? "Your turn"
        : `You were called to the ${roomName(question.guess_in)}`;
    case "to_move":
      if (question.dash_to.length > 0) return "Double six! Go to any room";
      return `Move up to ${phase.type === "moving" ? phase.dice.reduce((sum, die) => sum + die) : 0}`;
    case "to_guess":
      return question.room === undefined ? "Your turn" : `You are in the ${roomName(question.room)}`;
    case "to_show":
      return question.cards.length > 0 ? `Show ${who(active)} a card` : `${who(active)} asks for these`;
    case "to_conclude":
      return "Ready to accuse?";
  }
  const awaited = phase.type === "showing" ? phase.asked : active;
  if (players[awaited]?.away) return waitingForAbsent(who(awaited));
  if (phase.type === "showing") return `${who(phase.asked)} is answering…`;
  if (phase.type === "may_guess") return `${who(active)} is in the ${roomName(phase.room)}`;
  return phase.type === "moving" ? `${who(active)} is moving…` : `${who(active)}’s turn`;
}

/** Who has just gone out. A seat that is out is reminded of it for the rest of the game. */
function Mistakes() {
  const { scene, view, events, seat: me, who } = useManor();
  const fresh = freshMistakes(events, view).filter(({ seat }) => seat !== me);
  const [only] = fresh;
  const news =
    fresh.length > 1
      ? `${listOf(fresh.map(({ seat }) => who(seat)))} accused wrongly, and are out.`
      : only && `${who(only.seat)} is out, for wrongly accusing ${spoken(scene.set, only.theory)}.`;
  const text = news ?? (view.players[me ?? -1]?.accused_wrongly && "You are out, but you still show cards.");
  return text ? (
    <p className={styles.mistake}>
      <Gavel size={18} aria-hidden />
      <span>{text}</span>
    </p>
  ) : null;
}

/** Says whose move it is, and holds whatever this seat can do about it. */
export function Stage({ route, draft }: { route: Route | undefined; draft: Draft }) {
  const context = useManor();
  const { scene, view, seat, inquiries, mayAct } = context;
  const { question, phase } = view;
  const teaching = useSignal(tips);
  const wide = useWide();
  const latest = inquiries.at(-1);

  // The button that was just pressed has gone, and the keyboard's focus with it.
  const controls = useRef<HTMLFieldSetElement>(null);
  const asking = question?.type;
  useEffect(() => {
    if (asking && mayAct) takeLostFocus(controls.current);
  }, [asking, mayAct]);

  return (
    <section className={clsx(styles.stage, question && "paper")} aria-label="What is happening">
      <div className={styles.head}>
        <h2 aria-live="polite">{headline(context)}</h2>
        {phase.type === "moving" &&
          phase.dice.map((value, die) => <Die key={`${view.turn} ${die}`} value={value} />)}
        {seat !== undefined && scene.options.hints && <HintButton draft={draft} />}
      </div>
      <Mistakes />
      {question && teaching && (
        <div className={clsx(styles.tip, (latest || asking === "to_move") && styles.tallOnly)}>
          <Tip id={`manor.${question.type}`} once>
            {tipFor[question.type]}
          </Tip>
        </div>
      )}
      {question?.type !== "to_show" && (
        <div
          className={clsx(
            styles.latest,
            asking && (!latest || asking === "to_move") && styles.roomPermitting,
          )}
        >
          {latest ? (
            <Answers inquiry={latest} brief={asking !== undefined} />
          ) : (
            <Token seat={view.active} size={wide ? 130 : 96} />
          )}
        </div>
      )}
      {question && (
        <fieldset
          ref={controls}
          tabIndex={-1}
          aria-label="Your move"
          data-resting-focus
          className={clsx(styles.controls, asking === "to_show" && styles.centred)}
          disabled={!mayAct}
        >
          {route && <MoveControls route={route} />}
          {question.type === "to_show" && latest ? (
            <ShowControls theory={latest.theory} held={question.cards} />
          ) : (
            <TurnControls question={question} />
          )}
        </fieldset>
      )}
    </section>
  );
}
