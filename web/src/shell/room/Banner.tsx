import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../kit/Button";
import styles from "./Banner.module.css";

type Props = {
  label: string;
  /** With this, the label is also the banner's button. */
  onAct?: () => void;
  urgent?: boolean;
  onDismiss?: () => void;
  children: ReactNode;
};

/** The room's word to this device, above a game's table. */
export function Banner({ label, onAct, urgent = true, onDismiss, children }: Props) {
  return (
    <section className={styles.banner} aria-label={label}>
      <span role="status">{children}</span>
      {onAct && (
        <Button tone={urgent ? "primary" : "quiet"} onClick={onAct}>
          {label}
        </Button>
      )}
      {onDismiss && <IconButton icon={X} label="Not now" onClick={onDismiss} />}
    </section>
  );
}
