import { ListPlus, Trash2 } from "lucide-react";
import { useState } from "react";
import type { Pad } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { toast } from "../../kit/Toasts";
import { draftOf, freshDraft, turnOf } from "../entry/draft";
import { TurnForm, TypeSelect } from "../entry/TurnForm";
import { inserting, nextPlayer, replacing } from "../pad";
import { write } from "../store";

/** Changes or deletes a past turn, or inserts one before it. */
export function TurnSheet({ pad, index, onClose }: { pad: Pad; index: number; onClose: () => void }) {
  const blank = freshDraft(pad, nextPlayer(pad, index));
  const original = pad.turns[index];
  const [draft, setDraft] = useState(original ? draftOf(pad, original) : blank);
  const [isNew, setNew] = useState(false);
  const turn = turnOf(draft);
  const name = `turn ${index + 1}`;

  const save = () => {
    if (!turn) return;
    if (isNew) write(inserting(pad, index, turn), `inserting ${name}`);
    else write(replacing(pad, index, turn), `the change to ${name}`);
    onClose();
  };
  const remove = () => {
    write(replacing(pad, index), `deleting ${name}`);
    toast(`Deleted ${name}. Undo brings it back.`);
    onClose();
  };
  const insert = () => {
    setNew(true);
    setDraft(blank);
  };

  return (
    <Sheet
      title={isNew ? `Insert before ${name}` : `Change ${name}`}
      onClose={onClose}
      actions={
        <>
          {!isNew && (
            <Button icon={Trash2} onClick={remove}>
              Delete
            </Button>
          )}
          <Button tone="primary" disabled={!turn} onClick={save}>
            Save
          </Button>
        </>
      }
    >
      <TypeSelect pad={pad} draft={draft} onChange={setDraft} />
      <TurnForm pad={pad} draft={draft} onChange={setDraft} onPick={setDraft} />
      {!isNew && (
        <Button icon={ListPlus} onClick={insert}>
          Insert a turn before this
        </Button>
      )}
    </Sheet>
  );
}
