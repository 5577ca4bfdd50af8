import { Pencil } from "lucide-react";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { Button, IconButton } from "../../kit/Button";
import { TextField, Toggle } from "../../kit/Fields";
import { Sheet } from "../../kit/Sheet";
import { listOf } from "../../kit/words";
import { type Naming, useDesk } from "../editor/desk";
import { nameKey } from "../files/files";
import { changedWords, renameName } from "../files/renaming";
import { AddButton } from "./layout";

type SheetProps = Naming & {
  title: string;
  verb: string;
  first?: string;
  onName: (name: string) => void;
  onClose: () => void;
  children?: (name: string) => ReactNode;
};

export function NameSheet({ title, label, verb, first = "", taken, onName, onClose, children }: SheetProps) {
  const form = useId();
  const [typed, setTyped] = useState(first);
  const name = typed.trim();
  const isTaken = nameKey(name) !== nameKey(first) && taken.some((other) => nameKey(other) === nameKey(name));
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!name || isTaken) return;
    onClose();
    onName(name);
  };
  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={form} tone="primary" disabled={!name || isTaken}>
            {verb}
          </Button>
        </>
      }
    >
      <form id={form} className="stack" onSubmit={submit}>
        <TextField
          label={label}
          value={typed}
          dir="auto"
          data-first-focus
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
        />
        {isTaken && <p role="alert">That is taken. Choose another.</p>}
        {children?.(name)}
      </form>
    </Sheet>
  );
}

type RenameProps = {
  name: string;
  taken: string[];
  /** For a bare number, which would be mistaken for every other use of it. */
  alone?: (name: string) => void;
  onRenamed?: (name: string) => void;
  onClose: () => void;
};

export function RenameSheet({ name, taken, alone, onRenamed, onClose }: RenameProps) {
  const { work } = useDesk();
  const [withParts, setWithParts] = useState(true);
  const rename = (to: string) => {
    const pairs = (withParts ? changedWords(name, to) : []).concat([[name, to]]);
    if (alone && /^\d+$/.test(name)) alone(to);
    else work.change((files) => renameName(files, work.folder, pairs));
    onRenamed?.(to);
  };
  return (
    <NameSheet
      title="Rename"
      label="New name"
      verb="Rename"
      first={name}
      {...{ taken, onClose }}
      onName={rename}
    >
      {(to) => {
        const parts = changedWords(name, to).map(([was, now]) => `“${was}” to “${now}”`);
        return (
          <>
            <p className="muted">Every mention changes too, in the story and in the logic.</p>
            {parts.length > 0 && (
              <Toggle label={`Also change ${listOf(parts)}`} checked={withParts} onChange={setWithParts} />
            )}
          </>
        );
      }}
    </NameSheet>
  );
}

export function RenameButton({ withWord, ...props }: Omit<RenameProps, "onClose"> & { withWord?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {withWord ? (
        <Button tone="quiet" icon={Pencil} onClick={() => setOpen(true)}>
          Rename
        </Button>
      ) : (
        <IconButton icon={Pencil} label={`Rename ${props.name}`} onClick={() => setOpen(true)} />
      )}
      {isOpen && <RenameSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

type AddProps = { naming: Naming; onAdd: (name: string) => void; children: string };

export function AddNamed({ naming, onAdd, children }: AddProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <AddButton onClick={() => setOpen(true)}>{children}</AddButton>
      {isOpen && (
        <NameSheet title={children} verb="Add" {...naming} onName={onAdd} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
