import styles from "../parts.module.css";
import { splitAt } from "./search";

export function Marked({ text, terms = [] }: { text: string; terms?: string[] }) {
  return splitAt(text, terms).map((run, at) =>
    at % 2 === 0 ? (
      run
    ) : (
      <mark key={at} className={styles.mark}>
        {run}
      </mark>
    ),
  );
}
