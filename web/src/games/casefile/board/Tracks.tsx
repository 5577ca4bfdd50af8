import clsx from "clsx";
import { useCasefile } from "../context";
import { Token } from "../Token";
import { clock, placeName } from "../wording";
import { countOf } from "./pool";
import styles from "./Tracks.module.css";

const run = (from: number, count: number) => Array.from({ length: count }, (_, at) => from + at);

/** The day, the hour, Authority and Stress, which are always in view. */
export function Tracks() {
  const { scene, view } = useCasefile();
  const stress = countOf(view, "stress");
  const pastLimit = stress > scene.stress_limit;
  // The track ends where overtime would reach the stress limit.
  const lastHour =
    Math.max(view.hour, scene.day_ends) + Math.min(4, Math.max(0, scene.stress_limit - stress));
  const hours = run(scene.day_starts, lastHour - scene.day_starts + 1);
  // A phone has no room to number every hour of a long day.
  const numberEvery = hours.length > 16 ? 2 : 1;
  return (
    <div className={styles.tracks}>
      <p className={styles.now}>
        <b>{clock(view.hour)}</b>{" "}
        <span>
          Day {view.day} of {scene.days}
          <small className="muted">{placeName(scene, view.place)}</small>
        </span>
      </p>
      <ol className={styles.hours} aria-hidden>
        {hours.map((hour) => (
          <li
            key={hour}
            className={clsx(
              hour > scene.day_ends && styles.overtime,
              hour < view.hour && styles.spent,
              hour === view.hour && styles.marker,
            )}
          >
            {(hour % numberEvery === 0 || hour === view.hour) && hour % 24}
          </li>
        ))}
      </ol>
      <p className={styles.counts}>
        <span>
          <Token name="authority" size={24} />
          <span>
            <b>{countOf(view, "authority")}</b> <small className="muted">Authority</small>
          </span>
        </span>
        <span>
          <Token name="stress" size={24} />
          <span>
            <b>{pastLimit ? stress : `${stress} of ${scene.stress_limit}`}</b>{" "}
            <small className="muted">Stress{pastLimit && `, limit ${scene.stress_limit}`}</small>
          </span>
        </span>
      </p>
    </div>
  );
}
