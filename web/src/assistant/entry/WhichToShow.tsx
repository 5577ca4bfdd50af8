import type { ShowQuery } from "../../generated/assistant";
import { adviseShowing } from "../api";
import { cardName } from "../pad";
import { useAnswer } from "../useAnswer";
import styles from "./Entry.module.css";

export function WhichToShow({ query }: { query: ShowQuery }) {
  const { value } = useAnswer(query, adviseShowing);
  return (
    <p className={styles.showAdvice} aria-live="polite">
      {value && (
        <span>
          <b>If you are asked, show {cardName(query.pad, value.card)}.</b> {value.reason}
        </span>
      )}
    </p>
  );
}
