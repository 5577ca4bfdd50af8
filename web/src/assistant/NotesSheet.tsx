import { Download, Plus, Share2, TextCursorInput, Users } from "lucide-react";
import { useState } from "react";
import type { Pad, Problem } from "../generated/assistant";
import { Button } from "../kit/Button";
import { FileButton } from "../kit/FileButton";
import { Sheet } from "../kit/Sheet";
import { useSignal } from "../kit/signal";
import { toast, toastError } from "../kit/Toasts";
import { counted } from "../kit/words";
import styles from "./Assistant.module.css";
import { importNotes } from "./api";
import { ListSheet } from "./cards/ListSheet";
import { RenameSheet } from "./cards/RenameSheet";
import { downloadNotes } from "./downloadNotes";
import { allSaved, begin, setup } from "./store";

const largestFile = 1 << 20;

/** With no pad, as during set-up, it only imports. */
export function NotesSheet({ pad, onClose }: { pad?: Pad; onClose: () => void }) {
  const saved = useSignal(allSaved);
  const [refused, setRefused] = useState<{ file: string; problems: Problem[] }>();
  const [opened, setOpened] = useState<"rename" | "list">();

  const setUp = (draft: Pad) => {
    setup.set(draft);
    onClose();
  };
  const load = async (file: File) => {
    if (file.size > largestFile)
      throw new Error(`${file.name} is larger than 1 MB, so it is not a notes file.`);
    const imported = await importNotes(file);
    if (!imported.pad) return setRefused({ file: file.name, problems: imported.problems });
    begin(imported.pad, "the import");
    toast(`Imported ${counted(imported.pad.turns.length, "turn")}.`);
    onClose();
  };

  if (pad && opened === "rename") return <RenameSheet pad={pad} onClose={onClose} />;
  if (pad && opened === "list") return <ListSheet categories={pad.categories} onClose={onClose} />;
  return (
    <Sheet title="Game and files" onClose={onClose}>
      {pad && (
        <>
          <Button icon={Plus} onClick={() => setUp({ ...pad, hand: [], face_up: [], turns: [] })}>
            New game
          </Button>
          <Button icon={Users} onClick={() => setUp(pad)}>
            Correct the players or the deal
          </Button>
          <Button icon={TextCursorInput} onClick={() => setOpened("rename")}>
            Rename a card
          </Button>
          <Button icon={Share2} onClick={() => setOpened("list")}>
            Save or share these cards
          </Button>
          <Button icon={Download} onClick={() => downloadNotes(pad)}>
            Export notes
          </Button>
        </>
      )}
      <FileButton onFile={(file) => load(file).catch(toastError)}>Import notes</FileButton>
      {refused ? (
        <div role="alert" className="stack">
          <b>{refused.file} was not imported, and nothing has changed.</b>
          <ul className={styles.problems}>
            {refused.problems.map(({ line, column, cause, fix }) => (
              <li key={`${line} ${column} ${cause}`}>
                {line > 0 && <b>Line {line}: </b>}
                {cause} <span className="muted">{fix}</span>
              </li>
            ))}
          </ul>
        </div>
      ) : (
        <p className="muted">
          {saved && "Your notes are kept in this browser. "}A new game or an import can be undone.
        </p>
      )}
    </Sheet>
  );
}
