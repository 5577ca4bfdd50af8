import type { ReactNode } from "react";
import styles from "./EndButtons.module.css";

/** What can be done once a game is over: the room's `afterwards`, then the game's own review. */
export function EndButtons({ children }: { children: ReactNode }) {
  return <div className={styles.buttons}>{children}</div>;
}
