import { useState } from "react";
import { useWhispers } from "../context";
import { keepUnsent, readUnsent } from "./unsent";

/** The state of a whisper in the making. `revive` restores what JSON cannot hold. */
export function useUnsent<Value>(seat: number, first: Value, revive = (kept: Value) => kept) {
  const { prompt } = useWhispers();
  const [value, setValue] = useState(() => revive(readUnsent<Value>(seat, prompt) ?? first));
  const change = (next: Value) => {
    setValue(next);
    keepUnsent(seat, prompt, next);
  };
  return [value, change] as const;
}
