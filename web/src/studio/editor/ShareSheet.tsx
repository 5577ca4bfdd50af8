import { FileArchive, FileDown, Globe, LibraryBig, type LucideIcon } from "lucide-react";
import { useState } from "react";
import { isLocal } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { download } from "../../kit/download";
import { Confirm, Sheet } from "../../kit/Sheet";
import { fileNameFor } from "../../kit/words";
import { transport } from "../../transport";
import { addToLibrary, packWork } from "../api";
import { exportDraft } from "../start/KeepACopy";
import { useDesk } from "./desk";

type WayProps = { icon: LucideIcon; label: string; disabled: boolean; onClick: () => void; children: string };

function Way({ children, label, ...button }: WayProps) {
  return (
    <div className="stack" style={{ gap: 4 }}>
      <Button {...button}>{label}</Button>
      <small className="muted">{children}</small>
    </div>
  );
}

export function ShareSheet({ onClose }: { onClose: () => void }) {
  const { session, work, check } = useDesk();
  const [news, setNews] = useState("");
  const [isBusy, setBusy] = useState(false);
  const [replacing, setReplacing] = useState<Blob>();
  const isFaulty = check.stage === "failed" || check.stage === "unreadable";
  const isReady = check.stage === "passed" && !isBusy;
  const name = fileNameFor(work.title);
  const asOneFile = work.game === "manor" ? undefined : transport.engine?.asOneFile;

  const run = (task: () => Promise<string>) => async () => {
    setBusy(true);
    setNews("Working…");
    setNews(
      await session
        .settle()
        .then(task)
        .catch(({ message }: Error) => message),
    );
    setBusy(false);
  };
  const pack = () => packWork({ draft: session.draft, entry: work.entry });
  const save = (file: string, contents: Blob) => {
    download(file, contents);
    return `Saved as ${file}.`;
  };
  const publish = async (zip: Blob, replace: boolean) => {
    const { error } = await addToLibrary(zip, replace);
    if (error) setReplacing(zip);
    return error ?? "It is in the library, and in every lobby.";
  };

  return (
    <Sheet title={`Share ${work.title}`} onClose={onClose}>
      {check.stage !== "passed" && (
        <p>{isFaulty ? "It must pass its check before others can play it." : "It is still being checked…"}</p>
      )}
      {asOneFile && (
        <Way
          icon={Globe}
          label="Save as a page to play"
          disabled={!isReady}
          onClick={run(async () => save(`${name}.html`, await asOneFile(await pack())))}
        >
          One file, of about 5 MB. Anyone can double-click it and play, offline, with nothing installed.
        </Way>
      )}
      <Way
        icon={LibraryBig}
        label="Add to the library"
        disabled={!isReady}
        onClick={run(async () => publish(await pack(), false))}
      >
        {isLocal ? "Play it on this device like any other." : "Everyone on this server can then play it."}
      </Way>
      <Way
        icon={FileArchive}
        label="Save as a zip"
        disabled={!isReady}
        onClick={run(async () => save(`${name}.inquest.zip`, await pack()))}
      >
        For a friend to import into their own library.
      </Way>
      <Way
        icon={FileDown}
        label="Export the draft"
        disabled={isBusy}
        onClick={run(async () => `Saved as ${await exportDraft(session.draft, work.title)}.`)}
      >
        All its files as they are now, finished or not. Any studio can import them.
      </Way>
      <p role="status">
        <b>{news}</b>
      </p>
      {replacing && (
        <Confirm
          title="Replace the earlier version?"
          verb="Replace"
          onConfirm={run(() => publish(replacing, true))}
          onClose={() => setReplacing(undefined)}
        >
          <p>
            The library has another version of this. Games that have begun keep the one that they began with.
          </p>
        </Confirm>
      )}
    </Sheet>
  );
}
