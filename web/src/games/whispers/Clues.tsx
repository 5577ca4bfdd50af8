import type { ReactNode } from "react";
import type { Words } from "../../generated/whispers";
import { agentAt, nameOf } from "./agents";
import { useWhispers } from "./context";
import { Portrait } from "./Portrait";
import styles from "./parts.module.css";
import { wordingOf } from "./wording";

/** One agent's clues, beside their portrait. Its children are list items. */
export function Clues({ whose, children }: { whose: number; children: ReactNode }) {
  const label = `${nameOf(whose)}’s clues`;
  return (
    <div className={styles.clues}>
      <Portrait seat={whose} size={36} />
      <b style={{ color: agentAt(whose).ink }} aria-hidden>
        {label}
      </b>
      <ul aria-label={label}>{children}</ul>
    </div>
  );
}

/** A whisper as it was said. */
export function Transcript({ words: { message, statements } }: { words: Words }) {
  const { language } = useWhispers().scene;
  if (message !== undefined) return <p className={styles.message}>{message}</p>;
  return [...new Set(statements.map(({ whose }) => whose))].map((whose) => (
    <Clues key={whose} whose={whose}>
      {statements.map(
        (statement, at) => statement.whose === whose && <li key={at}>{wordingOf(language, statement)}</li>,
      )}
    </Clues>
  ));
}
