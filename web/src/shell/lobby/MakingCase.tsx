import { type GameBox, generatedCase } from "../../kit/game";
import { createSignal, useSignal } from "../../kit/signal";
import { caseIn } from "../room/campaigns";
import styles from "./MakingCase.module.css";

const starting = createSignal(0);

/** If the game that is starting needs a generated case, this says so until it has started. */
export function whileMakingCase<Reply>(
  box: GameBox,
  options: unknown,
  start: Promise<Reply>,
): Promise<Reply> {
  if (!generatedCase(caseIn(box, options))) return start;
  starting.set(starting.get() + 1);
  return start.finally(() => starting.set(starting.get() - 1));
}

export function MakingCase() {
  if (useSignal(starting) === 0) return null;
  return (
    <div className={styles.making} role="status">
      Writing your case, and proving it fair…
      <progress aria-label="Writing your case" />
    </div>
  );
}
