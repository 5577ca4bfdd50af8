// What is half typed outlasts a reload. Each tab has its own, so that two tabs never type over each other.

import { useState } from "react";
import { toast } from "./Toasts";

const keyOf = (name: string) => `inquest.1.${name}`;
let warned = false;

export function readDraft<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined destroys it. */
export function keepDraft(name: string, value: unknown) {
  try {
    // If the new version does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(keyOf(name));
    if (value === undefined) return;
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
    warned = false;
  } catch {
    if (value === undefined || warned) return;
    warned = true;
    toast("This browser’s storage is full or blocked, so a reload would lose what you are typing.");
  }
}

/** State that a reload does not lose. The name must not change while the component is mounted. */
export function useStoredDraft<Value>(name: string) {
  const [value, setValue] = useState(() => readDraft<Value>(`draft.${name}`));
  const change = (next: Value | undefined) => {
    setValue(next);
    keepDraft(`draft.${name}`, next);
  };
  return [value, change] as const;
}
