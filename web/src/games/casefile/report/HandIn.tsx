import { useEffect, useEffectEvent, useState } from "react";
import type { Action } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { clearToast, toast, toastError } from "../../../kit/Toasts";
import { useCasefile } from "../context";
import { Particulars, useQuestion } from "../deciding/Confirmation";
import { isOutdated } from "./answers";

/** Hands in the answers that it shows, and only while they are still the team's. */
export function HandIn({ action, onClose }: { action: Action; onClose: () => void }) {
  const context = useCasefile();
  const { title, verb } = useQuestion(action);
  const [stage, setStage] = useState<"asking" | "checking" | "checked">("asking");
  useEffect(clearToast, []);

  // A device that has lost its connection shows an old report, so it hears from the server before it acts.
  const check = () => {
    setStage("checking");
    context.catchUp().then(() => setStage("checked"), toastError);
  };
  const outdated = isOutdated(action, context);
  const settled =
    stage === "checked" && ![...context.unsentTeamNotes].some((item) => item.startsWith("answer."));
  const finish = useEffectEvent(() => {
    onClose();
    if (outdated) toast("An answer has just changed, so nothing was handed in. Read the report again.");
    else context.act(action);
  });
  useEffect(() => {
    if (outdated || settled) finish();
  }, [outdated, settled]);

  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button tone="primary" disabled={stage !== "asking"} onClick={check}>
            {stage === "asking" ? verb : "Checking…"}
          </Button>
        </>
      }
    >
      <Particulars action={action} />
    </Sheet>
  );
}
