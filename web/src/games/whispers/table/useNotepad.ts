import { useEffect, useEffectEvent, useState } from "react";
import type { TableProps } from "../../../kit/game";
import { asNote, isText, readNote } from "../../../kit/notes";
import type { Whispers } from "../context";

export type Notepad = { text: string; write: (text: string) => void; save: () => void };

const pause = 600;

/** The seat's notes, which go to the server whenever the typing pauses. */
export function useNotepad({ notes, writeNote }: TableProps<Whispers>): Notepad {
  const kept = readNote<{ text: string }>(notes.notepad, { text: isText })?.text ?? "";
  const [typed, setTyped] = useState<string>();
  // Once the server has it, its copy is shown, and so is whatever a seat-mate adds.
  if (typed === kept) setTyped(undefined);

  const save = () => typed !== undefined && writeNote("notepad", asNote({ text: typed }));
  const saveLater = useEffectEvent(save);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => saveLater(), pause);
    return () => clearTimeout(timer);
  }, [typed]);
  return { text: typed ?? kept, write: setTyped, save };
}
