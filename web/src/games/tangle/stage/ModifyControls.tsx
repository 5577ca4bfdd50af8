import { Plus, Search, X } from "lucide-react";
import type { Spot, ToModify } from "../../../generated/tangle";
import { Button, IconButton } from "../../../kit/Button";
import { counted } from "../../../kit/words";
import { useTangle } from "../context";
import { mayChooseToAdd, noPlan, type Planning, planFor, previewOf, previewsAt } from "../plan";
import { tileAt } from "../web/spots";
import styles from "./Stage.module.css";
import { Way } from "./Way";

type Props = Planning & { question: ToModify };

function Picked({ question, plan, setPlan, spot }: Props & { spot: Spot }) {
  const { view, act, mayAct } = useTangle();
  const previews = previewsAt(question, spot);
  const preview = previewOf(question, plan.action);
  const card = tileAt(view.web, spot)?.card;
  const verbs = { rotate: "Turn it", flip: card === undefined ? "Flip it up" : "Flip it", add: "Add it" };
  return (
    <div className={styles.buttons}>
      {previews.length > 1 &&
        previews.map((each, index) => (
          <Way
            key={index}
            action={each.action}
            card={card}
            pressed={each === preview}
            onClick={() => setPlan(planFor(each.action))}
          />
        ))}
      <Button
        tone="primary"
        data-onward
        disabled={!preview || !mayAct}
        onClick={() => preview && act(preview.action)}
      >
        {preview ? verbs[preview.action.type] : "Try one"}
      </Button>
      <IconButton icon={X} label="Cancel" onClick={() => setPlan(noPlan)} />
    </div>
  );
}

export function ModifyControls(props: Props) {
  const { question, plan, setPlan } = props;
  const { view, act, mayAct } = useTangle();
  const [spot] = plan.picked;
  if (spot) return <Picked {...props} spot={spot} />;
  const { modified, out_of_service } = view.turn;
  const mayAdd = mayChooseToAdd(question);
  if (!question.may_trace && !mayAdd) return null;
  return (
    <div className={styles.buttons}>
      {question.may_trace && (
        <Button
          tone="primary"
          data-onward
          icon={out_of_service ? undefined : Search}
          disabled={!mayAct}
          onClick={() => act({ type: "trace" })}
        >
          {out_of_service ? "End the turn" : `Guess, with ${counted(modified, "rule")}`}
        </Button>
      )}
      {mayAdd && (
        <Button
          icon={Plus}
          aria-pressed={plan.adding === true}
          onClick={() => setPlan({ picked: [], adding: !plan.adding })}
        >
          Add a card instead
        </Button>
      )}
    </div>
  );
}
