import clsx from "clsx";
import { useState } from "react";
import type { Review, ReviewedTurn } from "../../../generated/tangle";
import { useBackCloses } from "../../../kit/back";
import { useLoaded } from "../../../kit/hooks";
import { namesInTurn } from "../../../kit/naming";
import { Chart } from "../../../kit/review/Chart";
import { Badge, KeyMoments } from "../../../kit/review/KeyMoments";
import { Stepper } from "../../../kit/review/Stepper";
import { Waiting } from "../../../kit/review/Waiting";
import { ReviewTop } from "../../../kit/Tabletop";
import { counted, percent } from "../../../kit/words";
import { Card } from "../Card";
import { type Tangle, useTangle } from "../context";
import { TurnSummary } from "../Log";
import { colourOf, SeatPin } from "../Seat";
import { Sentence } from "../Sentence";
import { Board } from "../web/Board";
import { closest, looks, momentsIn, summaryFor } from "./moments";
import styles from "./Review.module.css";

function Suspects({ turn }: { turn: ReviewedTurn }) {
  const { who } = useTangle();
  return (
    <ul className={clsx("paper", styles.suspects)} aria-label="Everyone's suspects">
      {turn.suspects.map((card, seat) => (
        <li key={seat} aria-current={seat === turn.seat}>
          <Card card={card} marked />
          <p>
            <b>{who(seat)}</b> <span className="muted">{counted(turn.points[seat] ?? 0, "point")}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

function Story({ review, at, turn }: { review: Review; at: number; turn: ReviewedTurn }) {
  const { seat: me } = useTangle();
  if (turn.seat === undefined)
    return (
      <>
        <h2>Review</h2>
        {me !== undefined && <p className={styles.remark}>{summaryFor(me, review)}</p>}
        <p className="muted">Step through the game with the arrows, or tap the chart.</p>
      </>
    );
  return (
    <>
      <TurnSummary
        turn={at}
        seat={turn.seat}
        events={turn.events.filter(({ type }) => type !== "turn_began")}
      />
      {turn.chance !== undefined && (
        <p className="muted">On the evidence, the chance of a capture was {percent(turn.chance)}.</p>
      )}
      {turn.remarks.map(({ verdict, text }) => (
        <div key={verdict} className={styles.remark}>
          <Badge {...looks[verdict]} />
          <p>
            <Sentence text={text} />
          </p>
        </div>
      ))}
    </>
  );
}

function Replay({ review, onClose }: { review: Review; onClose: () => void }) {
  const table = useTangle();
  const { seat: me, who } = table;
  const [at, setAt] = useState(0);
  const turn = review.turns[at];
  if (!turn) return null;
  const moments = momentsIn(review, me, (turn) => namesInTurn<Tangle>(table, turn));
  const lines = turn.suspects.map((_, seat) => ({
    name: who(seat),
    colour: colourOf(seat),
    dot: <SeatPin seat={seat} size={20} />,
    own: seat === me,
    counts: review.turns.map((each) => closest(each, seat)),
  }));
  const stepping = { turn: at, last: review.turns.length - 1, onPick: setAt };
  return (
    <ReviewTop className={styles.review}>
      <Board picture={{ web: turn.web, chains: turn.chains }} />
      <Suspects turn={turn} />
      <section className={clsx("paper", styles.story)} aria-label="This turn" aria-live="polite">
        <Story {...{ review, at, turn }} />
      </section>
      <div className={clsx("paper", styles.analysis)}>
        <Chart
          title="Shortest list of suspects"
          lines={lines}
          moments={moments.filter(({ seat }) => seat === (me ?? seat))}
          {...stepping}
        />
        <KeyMoments moments={moments} turn={at} onPick={setAt} />
      </div>
      <Stepper {...stepping} onClose={onClose} />
    </ReviewTop>
  );
}

export default function ReviewPage({ onClose }: { onClose: () => void }) {
  useBackCloses(onClose);
  const { askReview } = useTangle();
  const { value: review, error } = useLoaded("review", askReview);
  return review ? <Replay {...{ review, onClose }} /> : <Waiting {...{ error, onClose }} />;
}
