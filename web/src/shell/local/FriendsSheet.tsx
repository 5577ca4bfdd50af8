import { Users } from "lucide-react";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";

/** What "With friends" means where there is no server. */
export function FriendsSheet({ onShare, onClose }: { onShare: () => void; onClose: () => void }) {
  return (
    <Sheet
      title="With friends"
      onClose={onClose}
      actions={
        <Button tone="primary" icon={Users} onClick={onShare}>
          Share this device
        </Button>
      }
    >
      <h3>On this device</h3>
      <p>Add each player, and pass it round. Secrets are covered between turns.</p>
      <h3>Each on their own phone</h3>
      <p>
        That needs one computer to host. Get the Inquest program from wherever you got this link, and run{" "}
        <code>inquest serve --lan</code>. It shows a code for everyone on your Wi-Fi to scan. A backup takes
        your campaigns along.
      </p>
    </Sheet>
  );
}
