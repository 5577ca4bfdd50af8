import clsx from "clsx";
import { Drawing } from "./Drawing";
import { cake } from "./pictures";
import styles from "./Runaway.module.css";

const dusk = "#4b4266";

/** The thief is only a shadow, so that its coat gives nothing away. It is 80 by 56. */
export function RunawayFigure() {
  return (
    <g fill={dusk} stroke="#2c2540" strokeWidth="1.4">
      <g strokeWidth="4.5" stroke="#2c2540" fill="none">
        <path className={styles.back} d="m30 39 3 8-2 6" />
        <path className={styles.fore} d="m50 39-2 8 2 6" />
      </g>
      <path d="M27 33C18 44 1 36 2 16c9 0 12 10 26 11Z" />
      <path d="M2 16q6 0 11 5l-4 1 1 4-4-1-1 4Q2 24 2 16Z" fill="#e9e4fa" />
      <g strokeWidth="4.8" stroke={dusk} fill="none">
        <path className={styles.fore} d="m29 37-5 8-5 6" />
        <path className={styles.back} d="m51 37 6 7 4 7" />
      </g>
      <path d="M24 33c0-11 20-7 30-9l3 10c-3 11-33 12-33-1Z" />
      <path d="m52 17-1-13 9 8 5-9 3 13q4 6 10 7-3 9-16 9-13-2-10-15Z" />
      <path d="M56 26q9-3 21-1.5Q73 32 62 31.5q-4-1-6-5.5Z" fill="#e9e4fa" stroke="none" />
      <circle cx="77.5" cy="23.5" r="1.8" fill="#2c2540" />
      <ellipse cx="64" cy="20" rx="3" ry="2.6" fill="#fff" stroke="none" />
      <path d="M63 20h.1" strokeWidth="2.8" />
      <g transform="translate(25 3) scale(.64)">{cake}</g>
    </g>
  );
}

export function Runaway({ trotting, className }: { trotting?: boolean; className?: string }) {
  return (
    <Drawing box="0 0 81 57" className={clsx(className, trotting && styles.trotting)}>
      <RunawayFigure />
    </Drawing>
  );
}
