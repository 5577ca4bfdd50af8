import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { capitalised, counted } from "../../kit/words";
import { Thing } from "./art/Thing";
import { ValueIcon } from "./art/ValueIcon";
import { Card } from "./Card";
import { faceOf, isThing, valuesAmong } from "./cards";
import { useTangle } from "./context";
import styles from "./Notebook.module.css";
import { whose } from "./narration";
import parts from "./parts.module.css";
import { SeatPin } from "./Seat";

const fewEnoughToShow = 12;

type Standing = "ruled out" | "possible" | "certain";

function Square({ name, standing, children }: { name: string; standing: Standing; children: ReactNode }) {
  return (
    <span
      className={clsx(
        styles.square,
        standing === "ruled out" && styles.out,
        standing === "certain" && styles.certain,
      )}
      role="img"
      title={`${name}: ${standing}`}
      aria-label={`${name}: ${standing}`}
    >
      {children}
    </span>
  );
}

function Page({ seat, cards }: { seat: number; cards: number[] }) {
  const context = useTangle();
  const { scene, seat: me } = context;
  const [open, setOpen] = useState(false);
  const possible = valuesAmong(scene, cards);
  const things = cards.filter((card) => isThing(scene, card)).length;
  const standing = (some: boolean, all: boolean): Standing =>
    !some ? "ruled out" : all ? "certain" : "possible";
  const few = cards.length <= fewEnoughToShow;
  const title = seat === me ? "Yours, as the table sees it" : capitalised(`${whose(context, seat)} suspect`);
  return (
    <section className={styles.page} aria-label={title}>
      <div className={styles.head}>
        <SeatPin seat={seat} />
        <h2>{title}</h2>
        <button type="button" disabled={few} aria-expanded={few || open} onClick={() => setOpen(!open)}>
          {counted(cards.length, "card")}
        </button>
      </div>
      <div className={styles.values}>
        {scene.glossary.values.map(({ value, name }) => (
          <Square
            key={value}
            name={name}
            standing={standing(
              possible.has(value),
              cards.every((card) => faceOf(scene, card).values.includes(value)),
            )}
          >
            <ValueIcon value={value} />
          </Square>
        ))}
        {scene.cards.some(({ name }) => name) && (
          <Square name="a thing" standing={standing(things > 0, things === cards.length)}>
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <Thing name="Teapot" />
            </svg>
          </Square>
        )}
      </div>
      {(few || open) && (
        <div className={parts.cards}>
          {cards.map((card) => (
            <Card key={card} card={card} size={46} />
          ))}
        </div>
      )}
    </section>
  );
}

/** What each suspect can still be, on all that this seat has seen. */
export function Notebook() {
  const { view, seat: me } = useTangle();
  const seats = view.players.map((_, step) => ((me ?? -1) + 1 + step) % view.players.length);
  return (
    <>
      {seats.map((seat) => (
        <Page key={seat} seat={seat} cards={view.notebook[seat] ?? []} />
      ))}
      <p className={styles.key}>
        The notebook keeps itself. Nobody holds a card that has been seen, or shares a value with a face-up
        card that they changed.
      </p>
    </>
  );
}
