import { TriangleAlert } from "lucide-react";
import type { Action, Answer } from "../../../generated/casefile";
import { Confirm } from "../../../kit/Sheet";
import { capitalised, curl } from "../../../kit/words";
import { Challenge } from "../confronting/Challenge";
import { speakerOf } from "../confronting/testimony";
import { useCasefile } from "../context";
import { citationsOf, wordingOf } from "../report/answers";
import { orderOf } from "../wording";
import { consequencesOf } from "./consequences";
import styles from "./Deciding.module.css";

function Answers({ answers }: { answers: Answer[] }) {
  const context = useCasefile();
  return (
    <dl className={styles.answers}>
      {context.dossier.report?.questions.map((asked, at) => {
        const given = wordingOf(asked, answers[at]);
        const cites = answers[at]?.cites ?? [];
        return (
          at >= context.view.locked.length && (
            <div key={at}>
              <dt className="muted">{curl(asked.ask)}</dt>
              <dd>{given ?? "I don’t know"}</dd>
              {given && asked.citing && (
                <dd className={cites.length > 0 ? styles.cited : styles.warning}>
                  {cites.length > 0 ? `Citing ${citationsOf(context, cites)}` : "You cite nothing for this."}
                </dd>
              )}
            </div>
          )
        );
      })}
    </dl>
  );
}

export function Particulars({ action }: { action: Action }) {
  const { scene, view } = useCasefile();
  if ("answers" in action) return <Answers answers={action.answers} />;
  const { subject, facts, warnings } = consequencesOf(action, scene, view);
  return (
    <>
      {action.type === "confront" && (
        <Challenge challenge={action} picture={speakerOf(view, action)?.[0].picture} />
      )}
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
