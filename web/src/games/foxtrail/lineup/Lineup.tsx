import clsx from "clsx";
import type { CardView } from "../../../generated/foxtrail";
import { cottage, hidingPlace, magnifier, Picture } from "../art/pictures";
import { Runaway } from "../art/Runaway";
import { useFoxtrail } from "../context";
import { Token } from "../Token";
import theme from "../theme.module.css";
import { nameAt } from "../words";
import styles from "./Lineup.module.css";
import { Portrait } from "./Portrait";

function Card({ card, standing, suspect }: CardView & { card: number }) {
  const { view, act, aside, setAside } = useFoxtrail();
  const asked = view.question?.type;
  if (!suspect || standing === "hidden")
    return (
      <button
        type="button"
        className={clsx(styles.bush, asked === "to_reveal" && styles.rustling)}
        disabled={asked !== "to_reveal"}
        data-next={asked === "to_reveal"}
        aria-label={`Bush ${card + 1}`}
        onClick={() => act({ type: "reveal", card })}
      >
        <Picture of={hidingPlace} />
      </button>
    );
  if (standing === "cleared")
    return (
      <span className={styles.home} role="img" aria-label={`${nameAt(view, card)} has gone home`}>
        <Picture of={cottage} />
        <Portrait suspect={suspect} className={styles.leaving} />
      </span>
    );

  // With help on, no tap can be a mistake, so a fox goes home at once. Otherwise the close-up asks first.
  const alibi = view.to_clear?.find((alibi) => alibi.card === card);
  const tap = () => {
    if (asked !== "to_check" || !view.to_clear) setAside({ type: "close_up", card });
    else if (alibi) act({ type: "clear", card });
    else setAside({ type: "kept", card });
  };
  const missed = aside?.type === "missed" && alibi;
  const kept = aside?.type === "kept" && aside.card === card;
  return (
    <button
      key="face up"
      type="button"
      className={clsx(styles.fox, (missed || aside?.type === "naming") && theme.shining)}
      onClick={tap}
    >
      <Portrait suspect={suspect} className={clsx(missed && styles.wiggling, kept && styles.refusing)}>
        {missed && (
          <span className={styles.reason}>
            <Runaway />
            <Token {...missed.clue} />
          </span>
        )}
        {kept && <Picture of={magnifier} className={styles.watched} />}
      </Portrait>
    </button>
  );
}

/** The widest card with which so many fit the line-up, in whichever number of columns suits its shape. */
function cardWidth(count: number): string {
  // The variables are for browsers that lack the units, as in the built style sheets.
  const share = (unit: string, among: number) => `(100 * var(--${unit}, 1${unit}) / ${among} - var(--gap))`;
  const widths = Array.from({ length: count }, (_, fewer) => {
    const columns = count - fewer;
    return `min(${share("cqw", columns)}, ${share("cqh", Math.ceil(count / columns))} * 5 / 6)`;
  });
  return `min(max(${widths.join()}), 240px)`;
}

/** Foxes who have gone home give up their places when the turn ends, so that the rest grow. */
export function Lineup({ className }: { className?: string }) {
  const { view, justCleared } = useFoxtrail();
  const shown = view.cards
    .map((seen, card) => ({ ...seen, card }))
    .filter(({ standing, card }) => standing !== "cleared" || justCleared.includes(card));
  const width = cardWidth(shown.length);
  return (
    <section className={clsx(styles.lineup, className)} aria-label="Suspects">
      <ul>
        {shown.map((seen) => (
          <li key={seen.card} style={{ width }}>
            <Card {...seen} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** On a phone, a glimpse of the foxes from the page with the wood. */
export function Peek({ className, onOpen }: { className?: string; onOpen: () => void }) {
  const { cards } = useFoxtrail().view;
  const hidden = cards.filter(({ standing }) => standing === "hidden").length;
  return (
    <div className={clsx(styles.peek, className)}>
      <button type="button" aria-label={`Suspects, with ${hidden} still hiding`} onClick={onOpen}>
        {cards.map(
          ({ standing, suspect }, card) =>
            standing === "face_up" &&
            suspect && (
              <span key={card}>
                <Portrait suspect={suspect} />
              </span>
            ),
        )}
        {hidden > 0 && (
          <span className={styles.bush}>
            <Picture of={hidingPlace} />
            <b>{hidden}</b>
          </span>
        )}
      </button>
    </div>
  );
}
