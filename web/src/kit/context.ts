import { createContext, use } from "react";

/** A context with no default, and the hook that reads it. */
export function requiredContext<Value>(place: string) {
  const Context = createContext<Value | undefined>(undefined);
  function useValue(): Value {
    const value = use(Context);
    if (value === undefined) throw new Error(`This part belongs inside ${place}.`);
    return value;
  }
  return [Context, useValue] as const;
}
