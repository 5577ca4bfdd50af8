import { Wand } from "lucide-react";
import { Button } from "../../../kit/Button";
import { toastError } from "../../../kit/Toasts";
import { useTangle } from "../context";
import { type Planning, planFor } from "../plan";

/** In a short game, sets up a good first change for a player who does not know where to start. */
export function Guide({ plan, setPlan }: Planning) {
  const { view, askHint, mayAct } = useTangle();
  if (view.question?.type !== "to_modify" || view.turn.modified > 0 || plan.picked.length > 0) return null;
  const suggest = () => askHint().then(({ action }) => action && setPlan(planFor(action)), toastError);
  return (
    <Button icon={Wand} disabled={!mayAct} onClick={suggest}>
      Show me a good move
    </Button>
  );
}
