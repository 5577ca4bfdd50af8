import type { Listing } from "../../generated/protocol";
import { counted } from "../../kit/words";
import styles from "./Library.module.css";
import { ProblemList } from "./ProblemList";

/** What the checker established about a case and what it did not. Only the server's owner is sent its warnings. */
export function WhatWasChecked({ work: { assurance, warnings } }: { work: Listing }) {
  if (!assurance) return null;
  return (
    <details className={styles.checked}>
      <summary>
        {assurance.proved ? "Its answers are proved" : "Its evidence is reachable, but not proved"}
      </summary>
      <p>
        {assurance.checked} {assurance.unchecked}
      </p>
      {warnings.length > 0 && (
        <details>
          <summary>{counted(warnings.length, "warning")} for its writer, which may give answers away</summary>
          <ProblemList problems={warnings} />
        </details>
      )}
    </details>
  );
}
