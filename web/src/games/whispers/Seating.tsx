import clsx from "clsx";
import type { ReactNode } from "react";
import { agentAt, allSeats } from "./agents";
import { Portrait } from "./Portrait";
import styles from "./Seating.module.css";

type Props = {
  /** Who plays a seat's agent. */
  playerAt: (seat: number) => string;
  /** What stands between a seat and the next one clockwise. */
  between: (seat: number) => ReactNode;
  badgeAt?: (seat: number) => ReactNode;
  /** What lies in the middle of the table. */
  children: ReactNode;
};

/** The four agents round a table, clockwise from the top left. */
export function Seating({ playerAt, between, badgeAt, children }: Props) {
  return (
    <div className={styles.room}>
      <div className={styles.seating}>
        <div className={styles.top} />
        {allSeats.flatMap((seat) => [
          <div
            key={`seat ${seat}`}
            className={clsx(styles.agent, seat < 2 && styles.far)}
            style={{ gridArea: `seat${seat}` }}
          >
            <span className={styles.photo}>
              <Portrait {...{ seat }} size={64} />
              {badgeAt?.(seat)}
            </span>
            <span className={styles.name}>
              <b style={{ color: agentAt(seat).ink }}>{agentAt(seat).name}</b>
              <small>{playerAt(seat)}</small>
            </span>
          </div>,
          <div key={`side ${seat}`} className={styles.side} style={{ gridArea: `side${seat}` }}>
            {between(seat)}
          </div>,
        ])}
        <div className={styles.middle}>{children}</div>
      </div>
    </div>
  );
}
