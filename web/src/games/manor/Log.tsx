import type { Event } from "../../generated/manor";
import { namesAt } from "../../kit/naming";
import { type Manor, useManor } from "./context";
import styles from "./Log.module.css";
import { narrate } from "./narration";
import { RecordButton } from "./notebook/RecordButton";
import { SeatDot } from "./Token";

type Turn = { turn: number; seat: number; events: Event[]; inquiry?: number };

function turnsIn(events: Event[]): Turn[] {
  const turns: Turn[] = [];
  let guesses = 0;
  for (const event of events) {
    const current = turns.at(-1);
    if (event.type === "turn_began") turns.push({ turn: event.turn, seat: event.seat, events: [] });
    else current?.events.push(event);
    if (event.type === "guessed" && current) current.inquiry = guesses++;
  }
  return turns.filter((turn) => turn.events.length > 0);
}

/** Every turn so far, latest first. */
export function Log() {
  const table = useManor();
  const { scene, events, inquiries } = table;
  const turns = turnsIn(events).reverse();
  if (turns.length === 0) return <p className="muted">Nothing has happened yet.</p>;
  return (
    <ol className={styles.log}>
      {turns.map(({ turn, seat, events: happenings, inquiry }) => (
        <li key={turn}>
          <SeatDot seat={seat} />
          <div>
            <p className="eyebrow">Turn {turn}</p>
            <p>
              {happenings.map((event) => narrate(event, scene.set, namesAt<Manor>(table, event))).join(" ")}
            </p>
            <RecordButton inquiry={inquiries[inquiry ?? -1]} />
          </div>
        </li>
      ))}
    </ol>
  );
}
