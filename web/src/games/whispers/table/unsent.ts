// A whisper in the making outlasts a reload or a hand-over. The server takes no notes during the whispering,
// so it is kept in this tab alone, and only until it has been sent.

import { keepDraft, readDraft } from "../../../kit/drafts";

type Kept<Value> = { prompt: string; value: Value };

const nameOf = (seat: number) => `whispers.unsent.${seat}`;

export function readUnsent<Value>(seat: number, prompt: string): Value | undefined {
  const kept = readDraft<Kept<Value>>(nameOf(seat));
  return kept?.prompt === prompt ? kept.value : undefined;
}

export function keepUnsent<Value>(seat: number, prompt: string, value: Value) {
  keepDraft(nameOf(seat), { prompt, value } satisfies Kept<Value>);
}

/** Destroys whatever the seat made for an earlier prompt. */
export function forgetSent(seat: number, prompt: string) {
  if (readUnsent(seat, prompt) === undefined) keepDraft(nameOf(seat), undefined);
}
