export const longestHistory = 50;

/** A value, and what was done to leave it (in the past) or to reach it (in the future). */
type Moment<Value> = { value: Value; deed: string };

export type History<Value> = { past: Moment<Value>[]; present: Value; future: Moment<Value>[] };

export function changed<Value>(history: History<Value>, value: Value, deed: string): History<Value> {
  const past = [...history.past, { value: history.present, deed }].slice(-longestHistory);
  return { past, present: value, future: [] };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const last = history.past.at(-1);
  if (!last) return history;
  const future = [{ value: history.present, deed: last.deed }, ...history.future];
  return { past: history.past.slice(0, -1), present: last.value, future };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  if (!next) return history;
  return {
    past: [...history.past, { value: history.present, deed: next.deed }],
    present: next.value,
    future,
  };
}
