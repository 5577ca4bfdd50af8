import type { Pad } from "../generated/assistant";
import { stored } from "../kit/stored";
import { changed, type History } from "./history";

/** The game in hand, with what can be undone. */
export const notes = stored<History<Pad> | null>("assistant.notes", null);

/** A game being set up, which leaves the notes alone until it starts. */
export const setup = stored<Pad | null>("assistant.setup", null);

/** Stored, so that a reload does not show the hand to the table. */
export const hidden = stored("assistant.hidden", false);

/** `deed` completes "Undo …". */
export function write(pad: Pad, deed: string) {
  const history = notes.get();
  notes.set(history ? changed(history, pad, deed) : { past: [], present: pad, future: [] });
}
