import clsx from "clsx";
import { ChartLine, Crown } from "lucide-react";
import { Button } from "../../../kit/Button";
import { EndButtons } from "../../../kit/EndButtons";
import { takeLostFocus } from "../../../kit/focus";
import { counted, listOf } from "../../../kit/words";
import { Card } from "../Card";
import { useTangle } from "../context";
import parts from "../parts.module.css";
import { SeatPin } from "../Seat";
import { endedAtLimit, whyItEnds } from "./course";
import styles from "./Ending.module.css";

export function Ending({ onReview }: { onReview: () => void }) {
  const { scene, view, events, seat: me, who, afterwards } = useTangle();
  const winners = view.phase.type === "over" ? view.phase.winners : [];
  const standings = view.players
    .map((player, seat) => ({ ...player, seat }))
    .sort((one, other) => other.points - one.points || one.lost - other.lost);
  const captures = events.filter((event) => event.type === "captured");
  const onTieBreak = standings[winners.length]?.points === standings[0]?.points;
  const verb = winners.length > 1 ? "share the win" : winners[0] === me ? "win" : "wins";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className={clsx(parts.cork, styles.ending)} aria-label="The end of the game" tabIndex={0}>
      <div className={clsx("paper stack", styles.note, styles.verdict)}>
        <p className="eyebrow">Case closed after {counted(view.turn.number, "turn")}</p>
        <h2 ref={takeLostFocus} tabIndex={-1}>
          {listOf(winners.map(who))} {verb}!
        </h2>
        <p>{whyItEnds(scene, endedAtLimit(events))}.</p>
        {onTieBreak && <p>Points were level, so losing fewer suspects decided it.</p>}
        <EndButtons>
          {afterwards}
          <Button icon={ChartLine} onClick={onReview}>
            Review the game
          </Button>
        </EndButtons>
        {scene.options.short_game && (
          <p className="muted">That was the short game. For the full one, choose level 1 in the lobby.</p>
        )}
      </div>
      <ol className={styles.standings} aria-label="Standings">
        {standings.map(({ seat, points, lost }) => {
          const last = view.suspects?.[seat];
          return (
            <li key={seat} className={clsx("paper", styles.note)}>
              <div className="stack">
                <h3 className="row">
                  <SeatPin seat={seat} size={30} /> {who(seat)}
                  {winners.includes(seat) && <Crown size={20} role="img" aria-label="(winner)" />}
                </h3>
                <p>
                  <b>{counted(points, "point")}</b> · {counted(lost, "suspect")} lost
                </p>
                <div className={parts.cards}>
                  {captures.map(
                    ({ seat: captor, card }) => captor === seat && <Card key={card} card={card} size={52} />,
                  )}
                </div>
              </div>
              {last !== undefined && (
                <figure>
                  <Card card={last} size={72} />
                  <figcaption className="eyebrow">Got away</figcaption>
                </figure>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
