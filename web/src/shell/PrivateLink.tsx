import { Copy } from "lucide-react";
import { Button } from "../kit/Button";
import { QrCode } from "../kit/QrCode";
import { toast } from "../kit/Toasts";

/** The clipboard API is missing over plain HTTP, where the old command still works. */
export function copyLink(link: string) {
  const put = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", link);
    event.preventDefault();
  };
  document.addEventListener("copy", put);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", put);
  Promise.resolve(copied || navigator.clipboard?.writeText(link).then(() => true))
    .catch(() => false)
    .then((done) => toast(done ? "Link copied." : `Copy this by hand: ${link}`));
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
