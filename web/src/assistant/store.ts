import type { Category, Pad } from "../generated/assistant";
import { createSignal } from "../kit/signal";
import { stored } from "../kit/stored";
import { listText } from "./cards/arranging";
import type { SavedList } from "./cards/savedLists";
import type { Draft } from "./entry/draft";
import { changed, type History } from "./history";
import { tableKey } from "./pad";

/** The game in hand, with what can be undone. */
export const notes = stored<History<Pad> | null>("assistant.notes", null);

/** A game being set up, which leaves the notes alone until it starts. */
export const setup = stored<Pad | null>("assistant.setup", null);

/** The list of cards as it was typed, until it is taken into the set-up. */
export const cardList = stored<string | null>("assistant.card-list", null);

/** The same list as it was corrected or picked, until its text is changed. */
export const arranged = stored<Category[] | null>("assistant.arranged-cards", null);

export const savedLists = stored<SavedList[]>("assistant.saved-lists", []);

/** The next turn so far. Its numbers mean something only at the table whose `tableKey` it has. */
export const nextTurn = stored<{ table: string; draft: Draft } | null>("assistant.next-turn", null);

/** A past turn being changed, or a new one to go before it. It holds only for the notes that it was begun on. */
export type Correction = { pad: Pad; index: number; isNew: boolean; draft: Draft };

export const correction = stored<Correction | null>("assistant.correction", null);

const written = [notes, setup, cardList, arranged, savedLists, nextTurn, correction];

/** Whether all that has been entered would survive a reload. */
export const allSaved = createSignal(true);

const askBeforeLeaving = (event: Event) => event.preventDefault();

for (const value of written) {
  value.subscribe(() => {
    allSaved.set(written.every((one) => one.saved.get()));
    if (allSaved.get()) window.removeEventListener("beforeunload", askBeforeLeaving);
    else window.addEventListener("beforeunload", askBeforeLeaving);
  });
}

/** Stored, so that a reload does not show the hand to the table. */
export const hidden = stored("assistant.hidden", false);

/** `deed` completes "Undo …". */
export function write(pad: Pad, deed: string) {
  const history = notes.get();
  notes.set(history ? changed(history, pad, deed) : { past: [], present: pad, future: [] });
}

export function pickCards(categories: Category[]) {
  cardList.set(listText(categories));
  arranged.set(categories);
}

/** Changes names or hand sizes, and keeps the turn that is half entered. */
export function amend(before: Pad, after: Pad, deed: string) {
  const kept = nextTurn.get();
  if (kept?.table === tableKey(before)) nextTurn.set({ ...kept, table: tableKey(after) });
  write(after, deed);
}

/** Takes up other notes, and drops whatever was half entered before them. */
export function begin(pad: Pad, deed: string) {
  for (const unfinished of [cardList, arranged, nextTurn, correction]) unfinished.set(null);
  write(pad, deed);
  setup.set(null);
}
