import type { ReactNode } from "react";
import styles from "./Chart.module.css";
import { Badge, type KeyMoment } from "./KeyMoments";

/** One seat's count, by turn. It is undefined where there were too many to count. */
export type Line = {
  name: string;
  colour: string;
  dot: ReactNode;
  own: boolean;
  counts: (number | undefined)[];
};

type Props = {
  /** What is counted. */
  title: string;
  /** By seat. */
  lines: Line[];
  moments: KeyMoment[];
  turn: number;
  last: number;
  onPick: (turn: number) => void;
};

/** How many possibilities each seat had left, on a scale where every halving is the same drop. */
export function Chart({ title, lines, moments, turn, last, onPick }: Props) {
  const most = Math.max(2, ...lines.flatMap(({ counts }) => counts.map((count) => count ?? 1)));
  const x = (at: number) => (100 * at) / last;
  const y = (count: number) => 100 - (100 * Math.log(count)) / Math.log(most);
  const spot = (at: number, seat: number) => {
    const count = lines[seat]?.counts[at];
    return count ? { left: `${x(at)}%`, top: `${y(count)}%` } : { display: "none" };
  };
  const levels = [1, 10, 100, 1000, 10000].filter((level) => level <= most);

  return (
    <figure className={styles.chart}>
      <figcaption className="eyebrow">{title}, turn by turn</figcaption>
      <div className={styles.plot}>
        <div aria-hidden>
          {levels.map((level) => (
            <span key={level} className={styles.level} style={{ top: `${y(level)}%` }}>
              <span>{level}</span>
            </span>
          ))}
          <span className={styles.cursor} style={{ left: `${x(turn)}%` }} />
          <svg className={styles.lines} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {lines.map(({ counts, colour, own }, seat) => (
              <polyline
                key={seat}
                points={counts.flatMap((count, at) => (count ? `${x(at)},${y(count)}` : [])).join(" ")}
                stroke={colour}
                strokeWidth={own ? 4 : 2}
              />
            ))}
          </svg>
          {lines.map(({ dot }, seat) => (
            <span key={seat} className={styles.marker} style={spot(turn, seat)}>
              {dot}
            </span>
          ))}
          {moments.map(({ turn: at, seat, look }, index) => (
            <span key={index} className={styles.marker} style={spot(at, seat)}>
              <Badge {...look} size={17} />
            </span>
          ))}
        </div>
        <input
          type="range"
          aria-label="Turn"
          max={last}
          value={turn}
          onChange={(event) => onPick(event.target.valueAsNumber)}
        />
      </div>
      <ul className={styles.legend} aria-label={title}>
        {lines.map(({ name, dot, counts }, seat) => (
          <li key={seat}>
            {dot} <span className={styles.name}>{name}</span> <b>{counts[turn] ?? "many"}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
