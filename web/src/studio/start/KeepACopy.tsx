import { FileDown } from "lucide-react";
import { isLocal } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { download } from "../../kit/download";
import { useSignal } from "../../kit/signal";
import { stored } from "../../kit/stored";
import { toastError } from "../../kit/Toasts";
import { fileNameFor, when } from "../../kit/words";
import { zipDraft } from "../api";
import styles from "./Drafts.module.css";

const lastCopies = stored<Record<string, number>>("studio-copies", {});

/** Gives the file's name. */
export async function exportDraft(draft: string, title: string) {
  const name = `${fileNameFor(title)}.draft.zip`;
  download(name, await zipDraft(draft));
  lastCopies.set({ ...lastCopies.get(), [draft]: Date.now() });
  return name;
}

type Props = { draft: string; title: string; before: () => Promise<void> };

/** A server's drafts are in its backups, but a browser may clear its storage unasked. */
export function KeepACopy({ draft, title, before }: Props) {
  const last = useSignal(lastCopies)[draft];
  if (!isLocal) return null;
  return (
    <div className={styles.reminder}>
      <p className="muted">
        This draft lives only in this browser.{" "}
        {last ? `Your last copy: ${when(last)}.` : "You have no copy of it yet."}
      </p>
      <Button
        icon={FileDown}
        onClick={() =>
          before()
            .then(() => exportDraft(draft, title))
            .catch(toastError)
        }
      >
        Keep a copy
      </Button>
    </div>
  );
}
