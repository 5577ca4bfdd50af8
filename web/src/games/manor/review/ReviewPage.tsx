import clsx from "clsx";
import { Puzzle } from "lucide-react";
import { useState } from "react";
import type { Review } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { useBackCloses } from "../../../kit/back";
import { useLoaded } from "../../../kit/hooks";
import { namesInTurn } from "../../../kit/naming";
import { Chart } from "../../../kit/review/Chart";
import { KeyMoments } from "../../../kit/review/KeyMoments";
import { Stepper } from "../../../kit/review/Stepper";
import { Waiting } from "../../../kit/review/Waiting";
import { ReviewTop } from "../../../kit/Tabletop";
import { counted } from "../../../kit/words";
import { Board } from "../board/Board";
import { colours } from "../cards";
import { type Manor, ManorTable, useManor } from "../context";
import { GamePuzzles } from "../puzzles/GamePuzzles";
import { SeatDot } from "../Token";
import { Hands } from "./Hands";
import { HowToKnow } from "./HowToKnow";
import { looks, momentsIn, summaryFor, told } from "./moments";
import styles from "./Review.module.css";
import { TurnStory } from "./TurnStory";

function Replay({ review, onClose }: { review: Review; onClose: () => void }) {
  const table = useManor();
  const { scene, view, seat: me, who } = table;
  const [at, setAt] = useState(0);
  const [puzzling, setPuzzling] = useState(false);
  const { turns, puzzles } = review;
  if (puzzling) return <GamePuzzles puzzles={puzzles} onClose={() => setPuzzling(false)} />;
  const turn = turns[at];
  if (!turn) return null;
  const moments = momentsIn(review);
  const marked = moments.map((moment) => ({
    ...moment,
    look: looks[moment.kind],
    text: told(moment, namesInTurn<Manor>(table, moment.turn)),
  }));
  const lines = view.players.map(({ colour }, seat) => ({
    name: who(seat),
    colour: colours[colour],
    dot: <SeatDot seat={seat} />,
    own: seat === me,
    counts: turns.map(({ solutions }) => solutions[seat] ?? undefined),
  }));
  const stepping = { turn: at, last: turns.length - 1, onPick: setAt };
  const players = view.players.map((player, seat) => ({
    ...player,
    place: turn.places[seat],
    accused_wrongly: moments.some((each) => each.seat === seat && each.kind === "wrong" && each.turn <= at),
  }));

  return (
    <ReviewTop className={clsx(styles.review, !scene.board && styles.quick)}>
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
        <Chart title="Solutions left" lines={lines} moments={marked} {...stepping} />
        <section className={styles.story} aria-label="This turn" aria-live="polite">
          {turn.seat === undefined ? (
            <>
              <h2>Review</h2>
              {me !== undefined && <p className={styles.verdict}>{summaryFor(me, review, moments)}</p>}
              <p className="muted">Step through the game with the arrows, or tap the chart.</p>
              {puzzles.length > 0 && (
                <Button icon={Puzzle} onClick={() => setPuzzling(true)}>
                  Try {counted(puzzles.length, "puzzle")} from this game
                </Button>
              )}
            </>
          ) : (
            <ManorTable value={{ ...table, who: namesInTurn<Manor>(table, at) }}>
              <TurnStory turn={turn} seat={turn.seat} moments={moments.filter((each) => each.turn === at)} />
            </ManorTable>
          )}
          <HowToKnow review={review} turn={at} />
        </section>
        <KeyMoments moments={marked} turn={at} onPick={setAt} />
      </div>
      <Hands review={review} turn={turn} />
      <Stepper {...stepping} onClose={onClose} />
    </ReviewTop>
  );
}

export default function ReviewPage({ onClose }: { onClose: () => void }) {
  useBackCloses(onClose);
  const { askReview } = useManor();
  const { value: review, error } = useLoaded("review", askReview);
  return review ? <Replay {...{ review, onClose }} /> : <Waiting {...{ error, onClose }} />;
}
