import { createSignal, type Signal } from "./signal";

function read<Value>(key: string, usual: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

export type Stored<Value> = Signal<Value> & {
  /** False while storage is full or blocked and has refused the latest value, which will die with the page. */
  saved: Signal<boolean>;
};

function write(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * A value that this browser remembers, shared between its tabs. The key holds the format's version: a value
 * whose shape changes needs a new one, and a migration from the old.
 */
export function stored<Value>(name: string, usual: Value): Stored<Value> {
  const key = `inquest.1.${name}`;
  const signal = createSignal(read(key, usual));
  const saved = createSignal(true);
  window.addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved.set(true);
    signal.set(read(key, usual));
  });
  return {
    ...signal,
    saved,
    set(value) {
      saved.set(write(key, value));
      signal.set(value);
    },
  };
}
