import { TriangleAlert } from "lucide-react";
import type { Action, Answer } from "../../../generated/casefile";
import { Confirm } from "../../../kit/Sheet";
import { capitalised, curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { orderOf } from "../wording";
import { consequencesOf } from "./consequences";
import styles from "./Deciding.module.css";

function Answers({ answers }: { answers: Answer[] }) {
  const { dossier } = useCasefile();
  return (
    <dl className={styles.answers}>
      {dossier.report?.questions.map(({ ask, options }, at) => (
        <div key={at}>
          <dt className="muted">{curl(ask)}</dt>
          <dd>{curl(options[answers[at]?.option ?? -1] ?? "I don’t know")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Particulars({ action }: { action: Action }) {
  const { scene, view } = useCasefile();
  if (action.type === "submit") return <Answers answers={action.answers} />;
  const { subject, facts, warnings } = consequencesOf(action, scene, view);
  return (
    <>
      {subject && <p className={styles.subject}>{curl(subject)}</p>}
      {facts.length > 0 && <p>{facts.join(" ")}</p>}
      {warnings.map((warning) => (
        <p key={warning} className={styles.warning}>
          <TriangleAlert size={18} aria-hidden /> {curl(warning)}
        </p>
      ))}
    </>
  );
}

export function useQuestion(action: Action) {
  const { scene, view } = useCasefile();
  return {
    title: `${capitalised(orderOf(action, scene))}?`,
    verb: view.decides_by_vote ? "Put it to the team" : "Go ahead",
  };
}

export function Confirmation({ action, onClose }: { action: Action; onClose: () => void }) {
  const { act } = useCasefile();
  return (
    <Confirm {...useQuestion(action)} onConfirm={() => act(action)} onClose={onClose}>
      <Particulars action={action} />
    </Confirm>
  );
}
