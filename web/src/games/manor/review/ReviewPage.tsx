import clsx from "clsx";
import { useState } from "react";
import type { Review } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { useLoaded } from "../../../kit/hooks";
import { Board } from "../board/Board";
import { useManor } from "../context";
import { Chart } from "./Chart";
import { Hands } from "./Hands";
import { HowToKnow } from "./HowToKnow";
import { KeyMoments } from "./KeyMoments";
import { momentsIn, summaryFor } from "./moments";
import styles from "./Review.module.css";
import { Stepper } from "./Stepper";
import { TurnStory } from "./TurnStory";

// The button that opened the review has left the page, and the focus with it.
const takeFocus = (page: HTMLElement | null) => page?.focus();

function Replay({ review, onClose }: { review: Review; onClose: () => void }) {
  const { scene, view, seat: me } = useManor();
  const [at, setAt] = useState(0);
  const { turns } = review;
  const turn = turns[at];
  if (!turn) return null;
  const moments = momentsIn(review);
  const players = view.players.map((player, seat) => ({
    ...player,
    place: turn.places[seat],
    accused_wrongly: moments.some((each) => each.seat === seat && each.kind === "wrong" && each.turn <= at),
  }));

  return (
    <main
      className={clsx(styles.review, !scene.board && styles.quick)}
      aria-label="Review"
      tabIndex={-1}
      ref={takeFocus}
    >
      {scene.board && (
        <div className={styles.board} style={{ background: scene.set.theme.ground }}>
          <Board
            {...{ scene, players }}
            board={scene.board}
            active={turn.seat ?? -1}
            events={turn.moves.map((move) => ({ type: "moved", ...move }))}
          />
        </div>
      )}
      <div className={clsx("paper", styles.analysis)}>
        <Chart {...{ turns, moments }} turn={at} onPick={setAt} />
        <section className={styles.story} aria-label="This turn" aria-live="polite">
          {turn.seat === undefined ? (
            <>
              <h2>Review</h2>
              {me !== undefined && <p className={styles.verdict}>{summaryFor(me, review, moments)}</p>}
              <p className="muted">Step through the game with the arrows, or tap the chart.</p>
            </>
          ) : (
            <TurnStory turn={turn} seat={turn.seat} moments={moments.filter((each) => each.turn === at)} />
          )}
          <HowToKnow review={review} turn={at} />
        </section>
        <KeyMoments moments={moments} turn={at} onPick={setAt} />
      </div>
      <Hands review={review} turn={turn} />
      <Stepper turn={at} last={turns.length - 1} onPick={setAt} onClose={onClose} />
    </main>
  );
}

export default function ReviewPage({ onClose }: { onClose: () => void }) {
  const { askReview } = useManor();
  const { value: review, error } = useLoaded("review", () => askReview() as Promise<Review>);
  if (review) return <Replay review={review} onClose={onClose} />;
  return (
    <main className={clsx("stack", styles.waiting)}>
      <p role="status">{error ?? "Going over the evidence…"}</p>
      <Button onClick={onClose}>Back</Button>
    </main>
  );
}
