import clsx from "clsx";
import { Dices, Speech, ThumbsUp, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Goal } from "../../../generated/foxtrail";
import { cottage, faces, hidingPlace, magnifier, net, Picture } from "../art/pictures";
import { Runaway } from "../art/Runaway";
import { useFoxtrail } from "../context";
import { Pawn } from "../Pawn";
import theme from "../theme.module.css";
import { say } from "../voice";
import { anyFaceUp, isSolved } from "../words";
import { BigButton } from "./BigButton";
import { Decoder } from "./Decoder";
import { Dice } from "./Dice";
import styles from "./Stage.module.css";
import { Team } from "./Team";

const goals = {
  clues: { label: "Clues", colour: "orange", pictures: [faces.paw, magnifier] },
  suspects: { label: "Foxes", colour: "blue", pictures: [faces.eye, hidingPlace] },
} as const;

function Choices({ offered }: { offered: Goal[] }) {
  const { view, act, aside, setAside } = useFoxtrail();
  if (aside?.type === "naming")
    return (
      <BigButton label="Not yet" data-next onClick={() => setAside(undefined)}>
        <Undo2 aria-hidden />
      </BigButton>
    );
  return (
    <>
      {offered.map((goal) => (
        <BigButton
          key={goal}
          label={goals[goal].label}
          colour={goals[goal].colour}
          data-next
          onClick={() => act({ type: "declare", goal })}
        >
          {goals[goal].pictures.map((picture, index) => (
            <Picture key={index} of={picture} />
          ))}
        </BigButton>
      ))}
      {anyFaceUp(view) && (
        <BigButton
          label="Catch"
          colour="pink"
          className={clsx(styles.minor, isSolved(view) && theme.shining)}
          onClick={() => setAside({ type: "naming" })}
        >
          <Picture of={net} />
        </BigButton>
      )}
    </>
  );
}

function Row({ count, of }: { count: number; of: ReactNode }) {
  return (
    <div className={styles.row}>
      {Array.from({ length: count }, (_, index) => (
        <Picture key={index} of={of} />
      ))}
    </div>
  );
}

function Controls() {
  const { view, moment, justCleared, act, aside, setAside } = useFoxtrail();
  const { phase, question } = view;
  if (moment?.type === "fox_ran") return <Runaway trotting className={styles.runaway} />;
  const roll = moment?.type === "rolled" ? moment.roll : phase.type === "rolling" && phase;
  if (roll)
    return (
      <>
        <Dice roll={roll} before={moment && (phase.type === "rolling" ? phase.dice : [])} />
        <div className={styles.beside}>
          {question ? (
            <BigButton
              label="Roll"
              colour={goals[roll.goal].colour}
              data-next
              onClick={() => act({ type: "roll" })}
            >
              <Dices fill="#fff" strokeWidth={1.6} aria-hidden />
            </BigButton>
          ) : (
            <Picture of={goals[roll.goal].pictures[1]} />
          )}
        </div>
      </>
    );
  if (question?.type === "to_choose") return <Choices offered={question.goals} />;
  if (phase.type === "walking") return <Row count={phase.steps} of={faces.paw} />;
  if (phase.type === "revealing") return <Row count={phase.left} of={hidingPlace} />;
  if (phase.type !== "decoding" && phase.type !== "checking") return <Team />;

  const marker = phase.type === "decoding" ? phase : phase.clue;
  // Of newly found foxes, help does not say that they all stay until the player has had a go.
  const finished =
    !anyFaceUp(view) ||
    (view.to_clear?.length === 0 && (marker || justCleared.length > 0 || aside || view.markers.length === 0));
  const finish = () => (view.to_clear?.length ? setAside({ type: "missed" }) : act({ type: "end_turn" }));
  return (
    <>
      {marker ? (
        <Decoder
          {...marker}
          onOpen={question?.type === "to_decode" ? () => act({ type: "decode" }) : undefined}
        />
      ) : (
        <Row count={1} of={cottage} />
      )}
      <div className={styles.beside}>
        {question?.type === "to_check" ? (
          <BigButton
            label="Done"
            colour="green"
            className={clsx(finished && theme.shining)}
            data-next
            onClick={finish}
          >
            <ThumbsUp fill="#fff" strokeWidth={1.6} aria-hidden />
          </BigButton>
        ) : (
          <Runaway />
        )}
      </div>
    </>
  );
}

/** Whose turn it is, what to do, and the toy to do it with. */
export function Stage({ className, prompt }: { className?: string; prompt: string }) {
  const { view, players } = useFoxtrail();
  return (
    <section
      className={clsx(theme.panel, styles.stage, !players[view.active]?.here && styles.waiting, className)}
      aria-label={`${players[view.active]?.name}’s turn`}
    >
      <button type="button" className={styles.prompt} title="Say it again" onClick={() => say(prompt)}>
        <span className={styles.who}>
          <Pawn seat={view.active} />
        </span>
        <span>{prompt}</span>
        <Speech size={20} aria-hidden />
      </button>
      <div className={styles.controls}>
        <Controls />
      </div>
    </section>
  );
}
