import { Sheet } from "../../kit/Sheet";
import { PrivateLink } from "../PrivateLink";

/** Shows the host's link, for another device. */
export function HostKeySheet({ link, onClose }: { link: string; onClose: () => void }) {
  return (
    <Sheet title="Import from another device" onClose={onClose}>
      <p>
        Scan this, or open the link, on your other device. Keep it from players: whoever has it can read every
        case’s answers and enter any room, until you run <code>inquest host-key --revoke</code>.
      </p>
      <PrivateLink link={link} label="A QR code of the host's link" />
    </Sheet>
  );
}
