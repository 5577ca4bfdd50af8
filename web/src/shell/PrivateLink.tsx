import { Copy } from "lucide-react";
import { Button } from "../kit/Button";
import { copy } from "../kit/clipboard";
import { QrCode } from "../kit/QrCode";
import { toast } from "../kit/Toasts";

export async function copyLink(link: string) {
  toast((await copy(link)) ? "Link copied." : `Copy this by hand: ${link}`);
}

/** A link for one other device, to scan or to copy. */
export function PrivateLink({ link, label }: { link: string; label: string }) {
  return (
    <>
      <div className="row">
        <QrCode text={link} label={label} size={150} />
        <Button icon={Copy} onClick={() => copyLink(link)}>
          Copy link
        </Button>
      </div>
      <small className="muted" style={{ overflowWrap: "anywhere" }}>
        {link}
      </small>
    </>
  );
}
