import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import styles from "./Review.module.css";

export type Look = { icon: LucideIcon; tone: "good" | "doubtful" | "bad" };

/** A turn worth stopping at, for one seat. */
export type KeyMoment = { turn: number; seat: number; look: Look; text: string };

export function Badge({ icon: Icon, tone, size = 22 }: Look & { size?: number }) {
  return <Icon className={clsx(styles.badge, styles[tone])} size={size} aria-hidden />;
}

type Props = { moments: KeyMoment[]; turn: number; onPick: (turn: number) => void };

export function KeyMoments({ moments, turn, onPick }: Props) {
  return (
    <ol className={styles.moments} aria-label="Key moments">
      {moments.map((moment, index) => (
        <li key={index}>
          <button type="button" aria-current={moment.turn === turn} onClick={() => onPick(moment.turn)}>
            <Badge {...moment.look} />
            <b>Turn {moment.turn}</b> <span>{moment.text}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
