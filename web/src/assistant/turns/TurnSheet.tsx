import { ListPlus, Trash2 } from "lucide-react";
import type { Pad } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { useSignal } from "../../kit/signal";
import { toast } from "../../kit/Toasts";
import { type Draft, draftOf, freshDraft, revived, turnOf } from "../entry/draft";
import { TurnForm, TypeSelect } from "../entry/TurnForm";
import { inserting, nextPlayer, replacing } from "../pad";
import { correction, hidden, write } from "../store";

export function openTurn(pad: Pad, index: number) {
  const turn = pad.turns[index];
  if (turn) correction.set({ pad, index, isNew: false, draft: draftOf(pad, turn) });
}

const onClose = () => correction.set(null);

/** Changes or deletes the past turn that is open, or inserts one before it. */
export function TurnSheet({ pad }: { pad: Pad }) {
  const open = useSignal(correction);
  const covered = useSignal(hidden);
  if (!open || covered || JSON.stringify(open.pad) !== JSON.stringify(pad)) return null;
  const { index, isNew } = open;
  const draft = revived(open.draft);
  const setDraft = (draft: Draft) => correction.set({ ...open, draft });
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
  const insert = () =>
    correction.set({ ...open, isNew: true, draft: freshDraft(pad, nextPlayer(pad, index)) });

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
