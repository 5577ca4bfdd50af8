import { ChevronDown, Sparkles } from "lucide-react";
import { curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { Row, Rows } from "../Row";
import { costOf } from "../wording";
import styles from "./Board.module.css";

/**
 * What only this case lets the team do. Its chances are often brief, so it stands above the leads, and is
 * folded so that a long list does not bury them.
 */
export function CaseActions() {
  const { view, may, propose } = useCasefile();
  if (view.actions.length === 0) return null;
  const open = view.actions.filter(({ barred }) => !barred);
  const barred = view.actions.filter((offer) => offer.barred);
  return (
    <details className={styles.special} data-open-now={open.length > 0}>
      <summary>
        <Sparkles size={20} aria-hidden /> <b>Special actions</b>{" "}
        <small>{open.length > 0 ? open.length : "None"} open now</small>
        <ChevronDown size={20} aria-hidden />
      </summary>
      <Rows>
        {[...open, ...barred].map(({ action, offer, cost, barred }) => (
          <Row
            key={action}
            badge={<Sparkles aria-hidden />}
            title={action}
            about={`${offer} ${costOf(cost) && `Takes ${costOf(cost)}.`}`}
            disabled={!may({ type: "perform", action })}
            onClick={() => propose({ type: "perform", action })}
          >
            {barred && <small className={styles.barred}>{curl(barred)}</small>}
          </Row>
        ))}
      </Rows>
    </details>
  );
}
