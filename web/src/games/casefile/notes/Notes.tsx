import { Pencil, Pin, Trash2 } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Button, IconButton } from "../../../kit/Button";
import { Confirm } from "../../../kit/Sheet";
import { useDesk } from "../context";
import parts from "../parts.module.css";
import { longestPin } from "../pins/PinSheet";
import { Scroller } from "../Scroller";
import { freshId, type Note } from "./jottings";
import styles from "./Notes.module.css";
import { SourceButton } from "./SourceButton";

export const longestNote = 4000;

export function useAddNote() {
  const { jot, seat, players } = useDesk();
  const author = players[seat ?? -1]?.name ?? "";
  return (text: string, source?: string) =>
    jot?.("note", freshId(), { text, author, written: Date.now(), source });
}

type EditorProps = {
  label: string;
  verb: string;
  first?: string;
  onKeep: (text: string) => void;
  onCancel?: () => void;
};

function Editor({ label, verb, first = "", onKeep, onCancel }: EditorProps) {
  const [text, setText] = useState(first);
  const keep = (event: FormEvent) => {
    event.preventDefault();
    onKeep(text.trim());
    setText("");
  };
  return (
    <form className={styles.editor} onSubmit={keep}>
      <textarea
        className={parts.textarea}
        aria-label={label}
        placeholder={label}
        maxLength={longestNote}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      <Button type="submit" tone="primary" disabled={!text.trim()}>
        {verb}
      </Button>
    </form>
  );
}

function Slip({ id, note }: { id: string; note: Note }) {
  const { jot, editPin } = useDesk();
  const [doing, setDoing] = useState<"editing" | "deleting">();
  const stop = () => setDoing(undefined);
  const save = (text: string) => {
    jot?.("note", id, { ...note, text });
    stop();
  };
  if (doing === "editing")
    return (
      <li>
        <Editor label="The note" verb="Save" first={note.text} onKeep={save} onCancel={stop} />
      </li>
    );
  return (
    <li className={styles.slip}>
      <p className={styles.words}>{note.text}</p>
      <SourceButton source={note.source} />
      <div className={styles.foot}>
        <span className="eyebrow">{note.author}</span>
        {jot && (
          <>
            <IconButton
              icon={Pin}
              label="Pin this note"
              onClick={() =>
                editPin({ kind: "idea", text: note.text.slice(0, longestPin), source: note.source })
              }
            />
            <IconButton icon={Pencil} label="Edit this note" onClick={() => setDoing("editing")} />
            <IconButton icon={Trash2} label="Delete this note" onClick={() => setDoing("deleting")} />
          </>
        )}
      </div>
      {doing === "deleting" && (
        <Confirm
          title="Delete this note?"
          verb="Delete"
          onConfirm={() => jot?.("note", id, null)}
          onClose={stop}
        >
          <p>It goes for the whole team.</p>
        </Confirm>
      )}
    </li>
  );
}

export function Notes() {
  const { jottings, jot } = useDesk();
  const addNote = useAddNote();
  const notes = [...jottings.note].sort(([, one], [, other]) => other.written - one.written);
  return (
    <Scroller>
      {jot && <Editor label="A note for the team" verb="Add note" onKeep={addNote} />}
      {notes.length === 0 && (
        <p className="muted">No notes yet. The whole team sees them, and they last for the campaign.</p>
      )}
      <ul className="stack">
        {notes.map(([id, note]) => (
          <Slip key={id} id={id} note={note} />
        ))}
      </ul>
    </Scroller>
  );
}
