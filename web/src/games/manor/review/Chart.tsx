import type { ReviewedTurn } from "../../../generated/manor";
import { colours } from "../cards";
import { useManor } from "../context";
import { SeatDot } from "../Token";
import styles from "./Chart.module.css";
import { Badge } from "./KeyMoments";
import type { Moment } from "./moments";

type Props = { turns: ReviewedTurn[]; moments: Moment[]; turn: number; onPick: (turn: number) => void };

/** Each player's remaining solutions, on a scale where every halving is the same drop. */
export function Chart({ turns, moments, turn, onPick }: Props) {
  const { view, seat: me, who } = useManor();
  const last = turns.length - 1;
  const most = Math.max(2, ...turns.flatMap(({ solutions }) => solutions.map((count) => count ?? 1)));
  const x = (at: number) => (100 * at) / last;
  const y = (count: number) => 100 - (100 * Math.log(count)) / Math.log(most);
  const spot = (at: number, seat: number) => {
    const count = turns[at]?.solutions[seat];
    return count ? { left: `${x(at)}%`, top: `${y(count)}%` } : { display: "none" };
  };
  const line = (seat: number) =>
    turns.flatMap(({ solutions: { [seat]: count } }, at) => (count ? `${x(at)},${y(count)}` : [])).join(" ");
  const levels = [1, 10, 100, 1000, 10000].filter((level) => level <= most);

  return (
    <figure className={styles.chart}>
      <figcaption className="eyebrow">Solutions left, turn by turn</figcaption>
      <div className={styles.plot}>
        <div aria-hidden>
          {levels.map((level) => (
            <span key={level} className={styles.level} style={{ top: `${y(level)}%` }}>
              <span>{level}</span>
            </span>
          ))}
          <span className={styles.cursor} style={{ left: `${x(turn)}%` }} />
          <svg className={styles.lines} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {view.players.map(({ character, colour }, seat) => (
              <polyline
                key={character}
                points={line(seat)}
                stroke={colours[colour]}
                strokeWidth={seat === me ? 4 : 2}
              />
            ))}
          </svg>
          {view.players.map(({ character }, seat) => (
            <span key={character} className={styles.marker} style={spot(turn, seat)}>
              <SeatDot seat={seat} />
            </span>
          ))}
          {moments.map(({ turn: at, seat, kind }) => (
            <span key={`${at} ${seat} ${kind}`} className={styles.marker} style={spot(at, seat)}>
              <Badge kind={kind} size={17} />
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
      <ul className={styles.legend} aria-label="Solutions left">
        {view.players.map(({ character }, seat) => (
          <li key={character}>
            <SeatDot seat={seat} /> <span className={styles.name}>{who(seat)}</span>{" "}
            <b>{turns[turn]?.solutions[seat] ?? "many"}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
