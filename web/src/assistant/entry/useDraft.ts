import type { Pad } from "../../generated/assistant";
import { useSignal } from "../../kit/signal";
import { nextPlayer, tableKey } from "../pad";
import { nextTurn } from "../store";
import { type Draft, freshDraft, revived } from "./draft";

/** The next turn so far. Until something is chosen, it follows whose turn the notes say it is. */
export function useDraft(pad: Pad) {
  const kept = useSignal(nextTurn);
  const table = tableKey(pad);
  const draft = kept?.table === table ? revived(kept.draft) : freshDraft(pad, nextPlayer(pad));
  return [draft, (draft?: Draft) => nextTurn.set(draft ? { table, draft } : null)] as const;
}
