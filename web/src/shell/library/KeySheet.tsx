import { Copy } from "lucide-react";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { QrCode } from "../../kit/QrCode";
import { Sheet } from "../../kit/Sheet";
import { copyLink } from "../room/Invitation";
import { makeKey } from "./api";

/** Makes a host key, and shows it as a link for another device. */
export function KeySheet({ origin, onClose }: { origin: string; onClose: () => void }) {
  const { value, error } = useLoaded("", makeKey);
  const link = value && `${origin}/library#host=${value.key}`;
  return (
    <Sheet title="Import from another device" onClose={onClose}>
      <p>
        Scan this, or open the link, on your other device. Keep it from players: whoever has it can read every
        case’s answers, until you run <code>inquest host-key --revoke</code>.
      </p>
      {error && <p role="alert">{error}</p>}
      {link && (
        <div className="row">
          <QrCode text={link} label="A QR code of the host's link" />
          <Button icon={Copy} onClick={() => copyLink(link)}>
            Copy link
          </Button>
        </div>
      )}
    </Sheet>
  );
}
