import { Pencil, Pin, Trash2 } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Button, IconButton } from "../../../kit/Button";
import { cut } from "../../../kit/characters";
import { useStoredDraft } from "../../../kit/drafts";
import { TextArea } from "../../../kit/Fields";
import { NotSent } from "../../../kit/NotSent";
import { Confirm } from "../../../kit/Sheet";
import { toast } from "../../../kit/Toasts";
import { useCasefile } from "../context";
import parts from "../parts.module.css";
import { longestPin } from "../pins/editing";
import { Scroller } from "../Scroller";
import { creditOf, editedBy, freshId, type Note } from "./jottings";
import styles from "./Notes.module.css";
import { SourceButton } from "./SourceButton";

export const longestNote = 4000;

export function useAddNote() {
  const { jot, seat, players } = useCasefile();
  const author = players[seat ?? -1]?.name ?? "";
  return (text: string, source?: string) =>
    jot?.("note", freshId(), { text, author, written: Date.now(), source }, null);
}

type EditorProps = {
  label: string;
  verb: string;
  text: string;
  news?: string;
  onChange: (text: string) => void;
  onKeep: (text: string) => void;
  onCancel?: () => void;
};

function Editor({ label, verb, text, news, onChange, onKeep, onCancel }: EditorProps) {
  const keep = (event: FormEvent) => {
    event.preventDefault();
    onKeep(text.trim());
  };
  return (
    <form className={styles.editor} onSubmit={keep}>
      <TextArea
        className={parts.textarea}
        aria-label={label}
        placeholder={label}
        maxLength={longestNote}
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      {news && (
        <p className={styles.news} role="status">
          {news}
        </p>
      )}
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      <Button type="submit" tone="primary" disabled={!text.trim()}>
        {verb}
      </Button>
    </form>
  );
}

function NewNote() {
  const [text = "", setText] = useStoredDraft<string>(`${useCasefile().teamNotesId}.new-note`);
  const addNote = useAddNote();
  const add = (words: string) => {
    addNote(words);
    setText(undefined);
  };
  return <Editor label="A note for the team" verb="Add note" text={text} onChange={setText} onKeep={add} />;
}

/** `base` is the note as it was when the edit began. */
type Edit = { base: Note; text: string };
type OpenNoteProps = { id: string; edit: Edit; onChange: (edit: Edit | undefined) => void };

function OpenNote({ id, edit: { base, text }, onChange }: OpenNoteProps) {
  const { jottings, jot, seat, players } = useCasefile();
  const now = jottings.note.get(id);
  const news = now
    ? "A team-mate has changed this note. Saving keeps their words too."
    : "A team-mate has deleted this note. Saving brings it back.";
  const save = (words: string) => {
    const edited = words === base.text ? base : editedBy(base, players[seat ?? -1]?.name ?? "", words);
    if (!now || edited !== base) jot?.("note", id, edited, now ? base : null);
    onChange(undefined);
  };
  return (
    <li>
      <Editor
        label="The note"
        verb="Save"
        text={text}
        news={now?.text === base.text ? undefined : news}
        onChange={(typed) => onChange({ base, text: typed })}
        onKeep={save}
        onCancel={() => onChange(undefined)}
      />
    </li>
  );
}

function Slip({ id, note, onEdit }: { id: string; note: Note; onEdit: () => void }) {
  const { jot, editPin, unsentTeamNotes } = useCasefile();
  /** The note as it was when its deletion was asked for. */
  const [deleting, setDeleting] = useState<Note>();
  const remove = async (base: Note) => {
    if (await jot?.("note", id, null, base)) toast("A team-mate has just changed that note, so it stays.");
  };
  return (
    <li className={styles.slip}>
      <p className={styles.words}>{note.text}</p>
      <SourceButton source={note.source} />
      {unsentTeamNotes.has(`note.${id}`) && <NotSent />}
      <div className={styles.foot}>
        <span className="eyebrow">{creditOf(note)}</span>
        {jot && (
          <>
            <IconButton
              icon={Pin}
              label="Pin this note"
              onClick={() => editPin({ kind: "idea", text: cut(note.text, longestPin), source: note.source })}
            />
            <IconButton icon={Pencil} label="Edit this note" onClick={onEdit} />
            <IconButton icon={Trash2} label="Delete this note" onClick={() => setDeleting(note)} />
          </>
        )}
      </div>
      {deleting && (
        <Confirm
          title="Delete this note?"
          verb="Delete"
          onConfirm={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <p>It goes for the whole team.</p>
        </Confirm>
      )}
    </li>
  );
}

export function Notes() {
  const { jottings, jot, teamNotesId } = useCasefile();
  // Open edits are held here, so that one outlasts a team-mate's deleting its note.
  const [drafts, setDrafts] = useStoredDraft<Record<string, Edit | undefined>>(`${teamNotesId}.notes`);
  const edits = new Map(Object.entries((jot && drafts) ?? {}));
  const setEdit = (id: string, edit: Edit | undefined) => setDrafts({ ...drafts, [id]: edit });
  const opened = [...edits].flatMap(([id, edit]) => (edit ? [[id, edit.base] as const] : []));
  const notes = [...new Map([...opened, ...jottings.note])].sort(
    ([, one], [, other]) => other.written - one.written,
  );
  return (
    <Scroller>
      {jot && <NewNote />}
      {notes.length === 0 && (
        <p className="muted">No notes yet. The whole team sees them, and they last for the campaign.</p>
      )}
      <ul className="stack">
        {notes.map(([id, note]) => {
          const edit = edits.get(id);
          return edit ? (
            <OpenNote key={id} id={id} edit={edit} onChange={(changed) => setEdit(id, changed)} />
          ) : (
            <Slip key={id} id={id} note={note} onEdit={() => setEdit(id, { base: note, text: note.text })} />
          );
        })}
      </ul>
    </Scroller>
  );
}
