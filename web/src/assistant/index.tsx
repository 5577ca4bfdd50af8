import { EyeOff, FolderOpen, House, Redo2, Undo2 } from "lucide-react";
import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { IconButton } from "../kit/Button";
import { useSignal } from "../kit/signal";
import { toast } from "../kit/Toasts";
import styles from "./Assistant.module.css";
import { Cover } from "./Cover";
import { OfferedList } from "./cards/OfferedList";
import { GameInProgress } from "./GameInProgress";
import { redone, undone } from "./history";
import { NotesSheet } from "./NotesSheet";
import { tableKey } from "./pad";
import { blankPad } from "./setup/dealing";
import { Setup } from "./setup/Setup";
import { hidden, notes, setup } from "./store";
import { Unsaved } from "./Unsaved";

export default function Assistant() {
  const [, navigate] = useLocation();
  const history = useSignal(notes);
  const draft = useSignal(setup) ?? (history ? null : blankPad);
  const covered = useSignal(hidden);
  const [filing, setFiling] = useState(false);
  const undo = history?.past.at(-1)?.deed;
  const redo = history?.future[0]?.deed;

  useEffect(() => {
    document.title = "Table assistant · Inquest";
    return () => {
      document.title = "Inquest";
    };
  }, []);

  const travel = (step: typeof undone, report: string) => {
    notes.set(history && step(history));
    toast(report);
  };

  return (
    <>
      {covered && <Cover onLift={() => hidden.set(false)} />}
      <div className={styles.page} hidden={covered}>
        <header>
          <div className={styles.bar}>
            <IconButton icon={House} label="Home" onClick={() => navigate("/")} />
            <h1>Assistant</h1>
            {!draft && redo && (
              <IconButton
                icon={Redo2}
                label={`Redo ${redo}`}
                onClick={() => travel(redone, `Redid ${redo}.`)}
              />
            )}
            {!draft && (
              <IconButton
                icon={Undo2}
                label={`Undo ${undo ?? ""}`.trim()}
                disabled={!undo}
                onClick={() => travel(undone, `Undid ${undo}.`)}
              />
            )}
            <IconButton icon={FolderOpen} label="Game and files" onClick={() => setFiling(true)} />
            <IconButton
              icon={EyeOff}
              tone="primary"
              label="Hide the screen"
              onClick={() => hidden.set(true)}
            />
          </div>
          <Unsaved pad={history?.present} />
        </header>
        {draft && <Setup pad={draft} onCancel={history ? () => setup.set(null) : undefined} />}
        {!draft && history && <GameInProgress key={tableKey(history.present)} pad={history.present} />}
        {filing && <NotesSheet pad={draft ? undefined : history?.present} onClose={() => setFiling(false)} />}
        <OfferedList />
      </div>
    </>
  );
}
