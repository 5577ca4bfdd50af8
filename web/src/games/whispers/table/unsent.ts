// A whisper in the making outlasts a reload or a hand-over. The server takes no notes during the whispering,
// so it is kept in this tab alone, and only until it has been sent.

type Kept<Value> = { prompt: string; value: Value };

const keyOf = (seat: number) => `inquest.1.whispers.unsent.${seat}`;

/** Storage may be full, forbidden or damaged. Then a whisper lasts only as long as its page. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readUnsent<Value>(seat: number, prompt: string): Value | undefined {
  const kept = attempt((): Kept<Value> | null => JSON.parse(sessionStorage.getItem(keyOf(seat)) ?? "null"));
  return kept?.prompt === prompt ? kept.value : undefined;
}

export function keepUnsent<Value>(seat: number, prompt: string, value: Value) {
  attempt(() => sessionStorage.setItem(keyOf(seat), JSON.stringify({ prompt, value } satisfies Kept<Value>)));
}

/** Destroys whatever the seat made for an earlier prompt. */
export function forgetSent(seat: number, prompt: string) {
  if (readUnsent(seat, prompt) === undefined) attempt(() => sessionStorage.removeItem(keyOf(seat)));
}
