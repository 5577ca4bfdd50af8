import { X } from "lucide-react";
import { IconButton } from "../../../kit/Button";
import { Clues } from "../Clues";
import { useWhispers } from "../context";
import { wordingOf } from "../wording";
import type { Draft, Move } from "./draft";
import { keepFocus } from "./keepFocus";
import styles from "./Retelling.module.css";

type Props = { draft: Draft; sources: number[]; onMove: (move: Move) => void };

const scrollHere = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: "nearest" });
};

/** The statements so far, agent by agent. */
export function Said({ draft: { statements, correcting, latest }, sources, onMove }: Props) {
  const { language } = useWhispers().scene;
  return sources.map((whose) => (
    <Clues key={whose} whose={whose}>
      {!statements.some((statement) => statement.whose === whose) && <li className="muted">Nothing yet.</li>}
      {statements.map((statement, at) => {
        if (statement.whose !== whose) return null;
        const text = wordingOf(language, statement);
        return (
          <li
            key={text}
            ref={statement === latest ? scrollHere : undefined}
            className={styles.statement}
            onMouseDown={keepFocus}
          >
            <button
              type="button"
              aria-label={`Correct: ${text}`}
              aria-pressed={at === correcting}
              onClick={() => onMove(at === correcting ? { type: "cancel" } : { type: "correct", at })}
            >
              {text}
            </button>
            <IconButton icon={X} label={`Remove: ${text}`} onClick={() => onMove({ type: "remove", at })} />
          </li>
        );
      })}
    </Clues>
  ));
}
