import { NotebookPen, Pin } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "../../../kit/Button";
import { cut } from "../../../kit/characters";
import { toast } from "../../../kit/Toasts";
import { useCasefile } from "../context";
import { longestNote, useAddNote } from "../notes/Notes";
import { longestPin } from "../pins/editing";
import styles from "./Reading.module.css";

function selected() {
  const selection = getSelection();
  const text = selection?.toString().replace(/\s+/g, " ").trim();
  const source = selection?.anchorNode?.parentElement?.closest<HTMLElement>("[data-source]")?.dataset.source;
  return text && source !== undefined ? { text, source } : undefined;
}

/** Offers to keep the words that are selected in any paper. */
export function Clipping() {
  const { jot, editPin } = useCasefile();
  const addNote = useAddNote();
  const [clip, setClip] = useState<ReturnType<typeof selected>>();
  useEffect(() => {
    const update = () => setClip(selected());
    document.addEventListener("selectionchange", update);
    return () => document.removeEventListener("selectionchange", update);
  }, []);
  if (!clip || !jot) return null;

  const keep = (how: () => void) => ({
    // Pressing a button would otherwise clear the selection before the click.
    onPointerDown: (event: { preventDefault: () => void }) => event.preventDefault(),
    onMouseDown: (event: { preventDefault: () => void }) => event.preventDefault(),
    onClick: () => {
      how();
      getSelection()?.removeAllRanges();
    },
  });
  const pin = () => editPin({ kind: "evidence", text: cut(clip.text, longestPin), source: clip.source });
  const note = () => {
    addNote(`“${cut(clip.text, longestNote - 2)}”`, clip.source);
    toast("Added to the notes.");
  };
  return (
    <div className={styles.clipping}>
      <Button tone="primary" icon={Pin} {...keep(pin)}>
        Pin this
      </Button>
      <Button icon={NotebookPen} {...keep(note)}>
        Note this
      </Button>
    </div>
  );
}
