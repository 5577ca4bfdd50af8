import type { Question } from "../../../generated/tangle";
import { Button } from "../../../kit/Button";
import { capitalised, listOf } from "../../../kit/words";
import { kindEntry } from "../cards";
import { useTangle } from "../context";
import { type Planning, planFor } from "../plan";
import { ruleText } from "../web/chains";
import styles from "./Stage.module.css";

type Picking = Exclude<Question, { type: "to_modify" | "to_guess" }>;

const verbs: Record<Picking["type"], string> = {
  to_follow: "Follow it",
  to_swap: "Swap them",
  to_replace: "Replace",
  to_plant: "Add it",
};

/** The questions that are answered by picking spots of the web. */
export function PickControls({ question, plan, setPlan }: Planning & { question: Picking }) {
  const { scene, act, mayAct } = useTangle();
  const { action } = plan;
  return (
    <div className={styles.buttons}>
      {question.type === "to_follow" &&
        question.routes.map((each, route) => (
          <Button
            key={route}
            aria-pressed={action?.type === "follow" && action.route === route}
            onClick={() => setPlan(planFor({ type: "follow", route }))}
          >
            {capitalised(listOf([ruleText(each), ...each.powers.map((kind) => kindEntry(scene, kind).name)]))}
          </Button>
        ))}
      <Button tone="primary" data-onward disabled={!action || !mayAct} onClick={() => action && act(action)}>
        {verbs[question.type]}
        {question.type === "to_replace" &&
          question.count > 1 &&
          ` (${plan.picked.length} of ${question.count})`}
      </Button>
    </div>
  );
}
