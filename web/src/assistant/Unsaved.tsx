import { Download, SaveOff } from "lucide-react";
import type { Pad } from "../generated/assistant";
import { Button } from "../kit/Button";
import { useSignal } from "../kit/signal";
import { downloadNotes } from "./downloadNotes";
import styles from "./GameInProgress.module.css";
import { allSaved } from "./store";

/** Stays for as long as the browser refuses to store something. There is no pad before the first game. */
export function Unsaved({ pad }: { pad?: Pad }) {
  if (useSignal(allSaved)) return null;
  return (
    <div role="alert" className={styles.trouble}>
      <SaveOff aria-hidden />
      <p>
        <b>Your notes are not being saved.</b> This browser’s storage is full or blocked.
      </p>
      {pad && (
        <Button tone="primary" icon={Download} onClick={() => downloadNotes(pad)}>
          Export
        </Button>
      )}
    </div>
  );
}
