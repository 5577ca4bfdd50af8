import { createSignal, type Signal } from "./signal";

function read<Value>(key: string, usual: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * A value that this browser remembers, shared between its tabs. The key holds the format's version: a value
 * whose shape changes needs a new one, and a migration from the old.
 */
export function stored<Value>(name: string, usual: Value): Signal<Value> {
  const key = `inquest.1.${name}`;
  const signal = createSignal(read(key, usual));
  window.addEventListener("storage", (event) => event.key === key && signal.set(read(key, usual)));
  return {
    ...signal,
    set(value) {
      signal.set(value);
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage is full or forbidden, so the value lasts until the page closes.
      }
    },
  };
}
