import { Download } from "lucide-react";
import { useState } from "react";
import type { Restored } from "../../generated/protocol";
import { Button } from "../../kit/Button";
import { download } from "../../kit/download";
import { FileButton } from "../../kit/FileButton";
import { useLoaded } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { toast, toastError } from "../../kit/Toasts";
import { counted } from "../../kit/words";
import { call, callForFile } from "../../transport/call";
import { renewRooms, returnLink } from "../identity/deviceKey";
import { RoomsSheet } from "../library/RoomsSheet";
import { copyLink } from "../PrivateLink";

async function save() {
  download(`inquest-${new Date().toISOString().slice(0, 10)}.db`, await callForFile("backup"));
}

export default function BackupSheet({ onClose }: { onClose: () => void }) {
  const [restored, setRestored] = useState(false);
  const link = useLoaded("link", returnLink).value;
  const persistent = useLoaded(
    "persisted",
    async () => (await navigator.storage?.persisted?.()) ?? false,
  ).value;
  const restore = async (file: File) => {
    const { rooms, skipped } = await call<Restored>("restore", file);
    await renewRooms();
    toast(
      `Restored ${counted(rooms, "room")}.${skipped > 0 ? ` ${skipped} already here stayed as they were.` : ""}`,
    );
    setRestored(true);
  };
  if (restored) return <RoomsSheet origin="" onClose={onClose} />;
  return (
    <Sheet title="Backup" onClose={onClose}>
      <p>
        Your games, campaigns, scores and imports are only in this browser.{" "}
        {persistent === false && "It may clear them if you stay away for long. "}A backup holds them all in
        one file.
      </p>
      <Button tone="primary" icon={Download} onClick={() => save().catch(toastError)}>
        Save a backup
      </Button>
      <FileButton onFile={(file) => restore(file).catch(toastError)}>Restore a backup</FileButton>
      <h3>Moving to a server</h3>
      <p>
        Give the file to <code>inquest restore</code>. Then open “Your return link” on the server’s home page,
        and paste this device’s link there. A server’s backup can be restored here too.
      </p>
      <Button disabled={!link} onClick={() => link && copyLink(link)}>
        Copy this device’s link
      </Button>
    </Sheet>
  );
}
