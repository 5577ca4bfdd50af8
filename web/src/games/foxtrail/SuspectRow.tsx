import type { ReactNode } from "react";
import { useFoxtrail } from "./context";
import { Portrait } from "./lineup/Portrait";
import styles from "./SuspectRow.module.css";

type Props = { title: string; sign: ReactNode; cards: number[] };

/** Some foxes in a row, under a picture and a line that say what they have in common. */
export function SuspectRow({ title, sign, cards }: Props) {
  const { view } = useFoxtrail();
  return (
    <section className={styles.suspects}>
      <h3>
        <span aria-hidden>{sign}</span>
        {title}
      </h3>
      <div>
        {cards.map((card) => {
          const suspect = view.cards[card]?.suspect;
          return suspect && <Portrait key={card} suspect={suspect} />;
        })}
      </div>
    </section>
  );
}
