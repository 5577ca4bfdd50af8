import clsx from "clsx";
import { Ban, CircleHelp, Lightbulb, type LucideIcon, Trophy } from "lucide-react";
import { useManor } from "../context";
import { type Moment, told } from "./moments";
import styles from "./Review.module.css";

const looks: Record<Moment["kind"], [LucideIcon, string | undefined]> = {
  could_know: [Lightbulb, styles.good],
  won: [Trophy, styles.good],
  answer_known: [CircleHelp, styles.doubtful],
  already_solved: [CircleHelp, styles.doubtful],
  wrong: [Ban, styles.bad],
};

export function Badge({ kind, size = 22 }: { kind: Moment["kind"]; size?: number }) {
  const [Icon, tone] = looks[kind];
  return <Icon className={clsx(styles.badge, tone)} size={size} aria-hidden />;
}

type Props = { moments: Moment[]; turn: number; onPick: (turn: number) => void };

export function KeyMoments({ moments, turn, onPick }: Props) {
  const { who } = useManor();
  return (
    <ol className={styles.moments} aria-label="Key moments">
      {moments.map((moment) => (
        <li key={`${moment.turn} ${moment.seat} ${moment.kind}`}>
          <button type="button" aria-current={moment.turn === turn} onClick={() => onPick(moment.turn)}>
            <Badge kind={moment.kind} />
            <b>Turn {moment.turn}</b> <span>{told(moment, who)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
