import { useEffect, useEffectEvent } from "react";
import type { Action } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { clearToast, toast } from "../../../kit/Toasts";
import { useCasefile } from "../context";
import { Particulars, useQuestion } from "../deciding/Confirmation";
import { answersIn, isOutdated } from "./answers";

/** Hands in the answers that it shows, and only while they are still the team's. */
export function HandIn({ action, onClose }: { action: Action; onClose: () => void }) {
  const context = useCasefile();
  const { title, verb } = useQuestion(action);
  useEffect(clearToast, []);

  const outdated = isOutdated(action, context);
  const withdraw = useEffectEvent(() => {
    onClose();
    toast("An answer has just changed, so nothing was handed in. Read the report again.");
  });
  useEffect(() => {
    if (outdated) withdraw();
  }, [outdated]);
  // This device may not have heard of a change yet, so the server checks the answers too.
  const handIn = () => {
    onClose();
    context.act(
      action,
      answersIn(context).map((_, at) => `answer.${at}`),
    );
  };

  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button tone="primary" onClick={handIn}>
            {verb}
          </Button>
        </>
      }
    >
      <Particulars action={action} />
    </Sheet>
  );
}
