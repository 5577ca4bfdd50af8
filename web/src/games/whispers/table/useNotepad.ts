import { useEffect, useEffectEvent } from "react";
import { useStoredDraft } from "../../../kit/drafts";
import type { TableProps } from "../../../kit/game";
import { asNote, isText, readNote } from "../../../kit/notes";
import type { Notepad, Whispers } from "../context";

const pause = 600;

/** The seat's notes, which go to the server whenever the typing pauses. */
export function useNotepad({ table, seat, notes, unsentNotes, writeNote }: TableProps<Whispers>): Notepad {
  const kept = readNote<{ text: string }>(notes.notepad, { text: isText })?.text ?? "";
  // The base is what the typing began from, so that whatever a seat-mate adds meanwhile is kept.
  const [typed, setTyped] = useStoredDraft<{ base: unknown; text: string }>(`${table}.notepad.${seat}`);

  const save = () => {
    if (typed) writeNote("notepad", asNote({ text: typed.text }), typed.base);
    setTyped(undefined);
  };
  const saveLater = useEffectEvent(save);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => saveLater(), pause);
    return () => clearTimeout(timer);
  }, [typed]);
  return {
    text: typed?.text ?? kept,
    unsent: unsentNotes.has("notepad"),
    write: (text) => setTyped({ base: typed?.base ?? notes.notepad ?? {}, text }),
    save,
  };
}
