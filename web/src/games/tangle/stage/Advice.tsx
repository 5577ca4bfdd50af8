import type { Question } from "../../../generated/tangle";
import { useTangle } from "../context";
import { type Plan, pictureOf } from "../plan";
import { chainText } from "../web/chains";
import { adviceFor, asideFor } from "./counsel";
import styles from "./Stage.module.css";

/** It stays on the page as the plan changes, so that screen readers hear each preview. */
export function Advice({ question, plan }: { question: Question; plan: Plan }) {
  const { scene, view } = useTangle();
  const { preview, chains } = pictureOf(view, plan);
  const aside = asideFor(scene, view, question, plan);
  return (
    <div className={styles.note} aria-live="polite">
      <p>{adviceFor(scene, view, question, plan)}</p>
      {aside && <p className="muted">{aside}</p>}
      {preview && (
        <p className="screen-reader-only">The chains would say: {chains.map(chainText).join("; ")}.</p>
      )}
    </div>
  );
}
