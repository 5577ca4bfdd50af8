import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { Answered, Event } from "../../generated/tangle";
import { namesInTurn } from "../../kit/naming";
import { Card } from "./Card";
import { type Tangle, TangleTable, useTangle } from "./context";
import styles from "./Log.module.css";
import { narrate, type Played, turnsIn } from "./narration";
import { SeatPin } from "./Seat";

const changes = new Set<Event["type"]>(["rotated", "flipped", "added"]);
const drawn = new Set<Event["type"]>([...changes, "answered", "traced"]);

export function Answers({ answers }: { answers: Answered[] }) {
  const { who, seat: me } = useTangle();
  return [...new Set(answers.map(({ seat }) => seat))].map((seat) => (
    <p key={seat} className={styles.answers}>
      <span>{seat === me ? "You answered" : who(seat)}:</span>
      {answers
        .filter((answer) => answer.seat === seat)
        .map(({ rule, fits }, index) => (
          <span key={index} className={clsx(styles.answer, fits && styles.yes)}>
            {fits ? (
              <Check size={13} strokeWidth={3.5} role="img" aria-label="Yes:" />
            ) : (
              <X size={13} strokeWidth={3.5} role="img" aria-label="No:" />
            )}
            {rule.text}
          </span>
        ))}
    </p>
  ));
}

/** One turn at a glance: the cards that were changed, the card that was guessed, and what came of it. */
export function TurnSummary({ turn, seat, events }: Played) {
  const table = useTangle();
  const context = { ...table, who: namesInTurn<Tangle>(table, turn) };
  const guessed = events.find((event) => event.type === "guessed");
  const caught = events.find((event) => event.type === "captured");
  const card = caught?.card ?? guessed?.guess.card;
  const told = events.filter(
    ({ type }) => !drawn.has(type) && !(type === "guessed" && caught?.card === guessed?.guess.card),
  );
  return (
    <div className={styles.turn}>
      <div>
        <p className={styles.changes}>
          <SeatPin seat={seat} size={20} /> <span className="eyebrow">Turn {turn}</span>
          {events.map(
            (event, index) =>
              changes.has(event.type) && (
                <span key={index} className={styles.change} role="img" aria-label={narrate(event, context)}>
                  {event.type === "rotated" ? "turned" : event.type}
                  {"card" in event && event.card !== undefined ? (
                    <Card card={event.card} size={24} />
                  ) : (
                    <b>HQ</b>
                  )}
                </span>
              ),
          )}
        </p>
        <p className={clsx(caught && styles.caught)}>
          {told.map((event) => narrate(event, context)).join(" ")}
        </p>
        <TangleTable value={context}>
          <Answers answers={events.filter((event) => event.type === "answered")} />
        </TangleTable>
      </div>
      {card !== undefined && <Card card={card} size={52} />}
    </div>
  );
}

/** The turns so far, latest first. */
export function Log({ most = Number.POSITIVE_INFINITY }: { most?: number }) {
  const turns = turnsIn(useTangle().events).reverse().slice(0, most);
  if (turns.length === 0)
    return Number.isFinite(most) ? null : <p className="muted">Nothing has happened yet.</p>;
  return (
    <ol className={styles.log}>
      {turns.map((played) => (
        <li key={played.turn}>
          <TurnSummary {...played} />
        </li>
      ))}
    </ol>
  );
}
