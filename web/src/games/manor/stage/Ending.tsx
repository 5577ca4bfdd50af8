import clsx from "clsx";
import { ChartLine } from "lucide-react";
import { Button } from "../../../kit/Button";
import { EndButtons } from "../../../kit/EndButtons";
import { takeLostFocus } from "../../../kit/focus";
import { Card, CardRow } from "../Card";
import { faceOf, spoken } from "../cards";
import { useManor } from "../context";
import { Token } from "../Token";
import styles from "./Ending.module.css";
import { TheoryCards } from "./TheoryCards";

export function Ending({ onReview }: { onReview: () => void }) {
  const { scene, view, events, who, afterwards } = useManor();
  const winner = view.phase.type === "over" ? view.phase.winner : undefined;
  const last = events.at(-1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className={clsx("paper", styles.ending)} aria-label="The end of the game" tabIndex={0}>
      <div className={clsx("stack", styles.verdict)} tabIndex={-1} ref={takeLostFocus} data-resting-focus>
        <p className="eyebrow">Turn {view.turn}</p>
        <h2>{winner === undefined ? "The culprit gets away" : `${who(winner)} solved it!`}</h2>
        {view.envelope && (
          <>
            <TheoryCards theory={view.envelope} size={150} turning />
            <p>It was {spoken(scene.set, view.envelope)}.</p>
          </>
        )}
        {last?.type === "accused" && !last.right && (
          <p className="muted">
            {who(last.seat)} wrongly accused {spoken(scene.set, last.theory)}.
          </p>
        )}
        <EndButtons>
          {afterwards}
          <Button icon={ChartLine} onClick={onReview}>
            Review the game
          </Button>
        </EndButtons>
      </div>
      <ul className="stack" aria-label="Everyone's cards">
        {view.players.map(({ character, hand }, seat) => (
          <li key={character} className={styles.hand}>
            <p className="row">
              <Token seat={seat} size={30} /> <b>{who(seat)}</b>
            </p>
            <CardRow size={68}>
              {hand?.map((card) => (
                <Card key={card} face={faceOf(scene.set, card)} />
              ))}
            </CardRow>
          </li>
        ))}
      </ul>
    </section>
  );
}
