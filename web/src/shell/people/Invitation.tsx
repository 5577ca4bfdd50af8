import clsx from "clsx";
import { Copy, Monitor } from "lucide-react";
import { hrefOf, isLocal } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { QrCode } from "../../kit/QrCode";
import { copyLink } from "../PrivateLink";
import { roomUrl, typedAddress, useRoom } from "../room/context";
import styles from "./Invitation.module.css";

export function Invitation({ buttons = true, large = false }: { buttons?: boolean; large?: boolean }) {
  const context = useRoom();
  const url = roomUrl(context);
  if (isLocal) return null;
  const localOnly = /\/\/(localhost|127\.0\.0\.1)[:/]/.test(url);
  return (
    <section className="stack" aria-label="Invitation">
      <div className={clsx(styles.invitation, large && styles.large)}>
        <QrCode text={url} label="A QR code of the room's link" size={large ? 168 : 124} />
        <div>
          <p className="eyebrow">Room code</p>
          <p className={styles.code}>{context.room.code}</p>
          <p className="muted">Scan, or go to {typedAddress(url)}</p>
        </div>
      </div>
      {localOnly && (
        <p className="muted">
          Only this computer can use this link. For phones, start the server with <code>--lan</code>, or open
          it by its network address.
        </p>
      )}
      {buttons && (
        <div className={styles.buttons}>
          <Button icon={Copy} onClick={() => copyLink(url)}>
            Copy link
          </Button>
          <Button icon={Monitor} onClick={() => window.open(hrefOf(`/r/${context.room.code}/screen`))}>
            Shared screen
          </Button>
        </div>
      )}
    </section>
  );
}
