import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../kit/Button";
import { Choice, TextArea } from "../../../kit/Fields";
import { Confirm, Sheet } from "../../../kit/Sheet";
import { toast } from "../../../kit/Toasts";
import { capitalised } from "../../../kit/words";
import { useCasefile } from "../context";
import { type Jot, pinKinds, stringId } from "../notes/jottings";
import { SourceButton } from "../notes/SourceButton";
import parts from "../parts.module.css";
import { baseOf, longestPin, type PinEdit, saveEdit, stringsOf } from "./editing";
import { Strings } from "./Strings";

type Props = { edit: PinEdit; jot: Jot; onChange: (edit: PinEdit) => void; onClose: () => void };

export function PinSheet({ edit, jot, onChange, onClose }: Props) {
  const { jottings } = useCasefile();
  const { id, base, kind, text, source, ties } = edit;
  const [arrivedWritten] = useState(text !== "");
  const [removing, setRemoving] = useState(false);
  const now = jottings.pin.get(id);

  const save = () => {
    saveEdit(edit, jottings, jot);
    if (!base && arrivedWritten) toast("Added to the pins.");
    onClose();
  };
  const remove = async () => {
    onClose();
    const kept = await jot("pin", id, null, baseOf(edit, jottings));
    if (kept) toast("A team-mate has just changed that pin, so it stays up.");
    if (kept !== null) return;
    for (const [other, thread] of Object.entries(stringsOf(id, jottings)))
      jot("string", stringId(id, other), null, thread);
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
      title={base ? "Pin" : "New pin"}
      onClose={onClose}
      actions={
        <>
          {now && (
            <Button icon={Trash2} onClick={() => setRemoving(true)}>
              Take down
            </Button>
          )}
          <Button tone="primary" disabled={!text.trim()} onClick={save}>
            {base ? "Save" : "Pin it"}
          </Button>
        </>
      }
    >
      <TextArea
        className={parts.textarea}
        aria-label="What the pin says"
        placeholder="A name, a thing, a time"
        data-first-focus={arrivedWritten ? undefined : true}
        maxLength={longestPin}
        value={text}
        onChange={(event) => onChange({ ...edit, text: event.target.value })}
      />
      {base && now?.text !== base.text && (
        <p className="muted" role="status">
          {now
            ? "A team-mate has reworded this pin. Saving keeps their words too."
            : "A team-mate has taken this pin down. Saving puts it back."}
        </p>
      )}
      <Choice
        legend="Kind"
        value={kind}
        onChange={(chosen) => onChange({ ...edit, kind: chosen })}
        options={pinKinds.map((value) => ({ value, label: capitalised(value) }))}
      />
      <Strings id={id} ties={ties} onChange={(tied) => onChange({ ...edit, ties: tied })} />
      {base && <SourceButton source={source} onOpen={onClose} />}
    </Sheet>
  );
}
