import { useState } from "react";
import type { Pad } from "../../generated/assistant";
import { nextPlayer } from "../pad";
import { type Draft, freshDraft } from "./draft";

/** The next turn so far. Until something is chosen, it follows whose turn the notes say it is. */
export function useDraft(pad: Pad) {
  const [draft, setDraft] = useState<Draft>();
  return [draft ?? freshDraft(pad, nextPlayer(pad)), setDraft] as const;
}
