import type { Question } from "../../../generated/tangle";
import { Button } from "../../../kit/Button";
import { capitalised, listOf } from "../../../kit/words";
import { kindEntry, powerOf } from "../cards";
import { useTangle } from "../context";
import { planFor } from "../plan";
import { ruleText } from "../web/chains";
import { tileAt } from "../web/spots";
import type { Planning } from "./Stage";
import styles from "./Stage.module.css";

type Picking = Exclude<Question, { type: "to_modify" | "to_guess" }>;

const words: Record<Picking["type"], { verb: string; advice: string }> = {
  to_follow: { verb: "Follow it", advice: "The chain forks. Try each glowing end to see its rule." },
  to_swap: { verb: "Swap them", advice: "A chain ends on a Flee. Tap the neighbour that takes its place." },
  to_replace: {
    verb: "Replace",
    advice: "Your suspect was caught, and you have a new one. Tap what should leave the web.",
  },
  to_plant: { verb: "Add it", advice: "Your Wallflower was caught. Tap a free place for it." },
};

const coldTrail = "The trail has gone cold, with no capture for a while. Tap a card to swap for a fresh one.";

/** The questions that are answered by picking spots of the web. */
export function PickControls({ question, plan, setPlan }: Planning & { question: Picking }) {
  const { scene, view, act, mayAct } = useTangle();
  const { action } = plan;
  const { verb, advice } = words[question.type];
  const cold = view.phase.type === "replacing" && view.phase.cold_trail;
  const last = plan.picked.at(-1);
  const card = last && tileAt(view.web, last)?.card;
  return (
    <>
      <div className={styles.buttons}>
        {question.type === "to_follow" &&
          question.routes.map((each, route) => (
            <Button
              key={route}
              aria-pressed={action?.type === "follow" && action.route === route}
              onClick={() => setPlan(planFor({ type: "follow", route }))}
            >
              {capitalised(
                listOf([ruleText(each), ...each.powers.map((kind) => kindEntry(scene, kind).name)]),
              )}
            </Button>
          ))}
        <Button tone="primary" disabled={!action || !mayAct} onClick={() => action && act(action)}>
          {verb}
          {question.type === "to_replace" &&
            question.count > 1 &&
            ` (${plan.picked.length} of ${question.count})`}
        </Button>
      </div>
      <p className={styles.note}>{card === undefined ? (cold ? coldTrail : advice) : powerOf(scene, card)}</p>
    </>
  );
}
