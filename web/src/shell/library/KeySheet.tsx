import { Copy } from "lucide-react";
import { Button } from "../../kit/Button";
import { QrCode } from "../../kit/QrCode";
import { Sheet } from "../../kit/Sheet";
import { copyLink } from "../room/Invitation";

/** Shows the host's link, for another device. */
export function KeySheet({ link, onClose }: { link: string; onClose: () => void }) {
  return (
    <Sheet title="Import from another device" onClose={onClose}>
      <p>
        Scan this, or open the link, on your other device. Keep it from players: whoever has it can read every
        case’s answers, until you run <code>inquest host-key --revoke</code>.
      </p>
      <div className="row">
        <QrCode text={link} label="A QR code of the host's link" />
        <Button icon={Copy} onClick={() => copyLink(link)}>
          Copy link
        </Button>
      </div>
    </Sheet>
  );
}
