import { Scissors, Trash2 } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../../kit/Button";
import { Choice, TextField } from "../../../kit/Fields";
import { Confirm, Sheet } from "../../../kit/Sheet";
import { toast } from "../../../kit/Toasts";
import { capitalised } from "../../../kit/words";
import { useDesk } from "../context";
import { freshId, type PinKind, pinKinds, stringId } from "../notes/jottings";
import { SourceButton } from "../notes/SourceButton";
import parts from "../parts.module.css";
import styles from "./Pins.module.css";
import { clearSpot } from "./placing";

export const longestPin = 200;

/** A pin to edit, or with no id, one to add. */
export type PinDraft = { id?: string; kind: PinKind; text: string; source?: string };

/** For each pin that this one is tied to, the string's label. */
type Ties = Map<string, string>;

function Strings({ id, ties, onChange }: { id: string; ties: Ties; onChange: (ties: Ties) => void }) {
  const { pin: pins } = useDesk().jottings;
  const loose = [...pins].filter(([other]) => other !== id && !ties.has(other));
  const cut = (other: string) => onChange(new Map([...ties].filter(([tied]) => tied !== other)));
  return (
    <>
      {[...ties].map(([other, label]) => (
        <div key={other} className={styles.tie}>
          <TextField
            label={`String to ${pins.get(other)?.text ?? "a pin that has gone"}`}
            placeholder="What links them?"
            maxLength={40}
            value={label}
            onChange={(event) => onChange(new Map(ties).set(other, event.target.value))}
          />
          <IconButton icon={Scissors} label="Cut this string" onClick={() => cut(other)} />
        </div>
      ))}
      {loose.length > 0 && (
        <select
          className={styles.select}
          aria-label="Tie a string to"
          value=""
          onChange={(event) => onChange(new Map(ties).set(event.target.value, ""))}
        >
          <option value="">Tie a string to…</option>
          {loose.map(([other, { text }]) => (
            <option key={other} value={other}>
              {text}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

export function PinSheet({ draft, onClose }: { draft: PinDraft; onClose: () => void }) {
  const { jottings, jot } = useDesk();
  const [id] = useState(draft.id ?? freshId);
  const tiesNow = (): Ties =>
    new Map(
      [...jottings.string.values()]
        .filter(({ from, to }) => from === id || to === id)
        .map(({ from, to, label }) => [from === id ? to : from, label]),
    );
  const [firstTies] = useState(tiesNow);
  const [ties, setTies] = useState(firstTies);
  const [text, setText] = useState(draft.text);
  const [kind, setKind] = useState(draft.kind);
  const [removing, setRemoving] = useState(false);

  // Only the strings that were changed here are written, so that a team-mate's work meanwhile stands.
  const save = () => {
    const { x, y } = jottings.pin.get(id) ?? clearSpot([...jottings.pin.values()]);
    jot?.("pin", id, { kind, text: text.trim(), x, y, source: draft.source });
    for (const other of new Set([...firstTies.keys(), ...ties.keys()])) {
      const label = ties.get(other);
      if (label === firstTies.get(other)) continue;
      jot?.("string", stringId(id, other), label === undefined ? null : { from: id, to: other, label });
    }
    if (!draft.id && draft.text) toast("Added to the pins.");
    onClose();
  };
  const remove = () => {
    for (const other of tiesNow().keys()) jot?.("string", stringId(id, other), null);
    jot?.("pin", id, null);
    onClose();
  };

  if (removing)
    return (
      <Confirm
        title="Take this pin down?"
        verb="Take it down"
        onConfirm={remove}
        onClose={() => setRemoving(false)}
      >
        <p>It goes for the whole team, with its strings.</p>
      </Confirm>
    );
  return (
    <Sheet
      title={draft.id ? "Pin" : "New pin"}
      onClose={onClose}
      actions={
        <>
          {draft.id && (
            <Button icon={Trash2} onClick={() => setRemoving(true)}>
              Take down
            </Button>
          )}
          <Button tone="primary" disabled={!text.trim()} onClick={save}>
            {draft.id ? "Save" : "Pin it"}
          </Button>
        </>
      }
    >
      <textarea
        className={parts.textarea}
        aria-label="What the pin says"
        placeholder="A name, a thing, a time"
        data-first-focus={draft.text ? undefined : true}
        maxLength={longestPin}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Choice
        legend="Kind"
        value={kind}
        onChange={setKind}
        options={pinKinds.map((value) => ({ value, label: capitalised(value) }))}
      />
      <Strings id={id} ties={ties} onChange={setTies} />
      {draft.id && <SourceButton source={draft.source} onOpen={onClose} />}
    </Sheet>
  );
}
