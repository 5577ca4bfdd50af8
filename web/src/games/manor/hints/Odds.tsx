import { percent } from "../../../kit/words";
import styles from "./Hints.module.css";

/** A chance in a square of the notebook, over a bar of that height. */
export function Odds({ chance }: { chance: number }) {
  return (
    <span className={styles.odds} style={{ backgroundSize: `100% ${100 * chance}%` }}>
      {percent(chance)}
    </span>
  );
}
