import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { Button, IconButton } from "./Button";
import { useBackCloses } from "./back";
import { takeLostFocus } from "./focus";
import styles from "./Sheet.module.css";
import { clearToast, isInToast } from "./Toasts";

type Props = {
  title: string;
  onClose: () => void;
  children: ReactNode;
  /** Buttons that stay in view while the rest scrolls. */
  actions?: ReactNode;
  wide?: boolean;
  /** A game's theme, which cannot be inherited from its table. */
  className?: string;
};

/** A sheet that the game opened, or whose button has gone, leaves the focus where the next move is made. */
function returnFocus(opener: Element | null) {
  const there = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
  if (there) opener.focus();
  else takeLostFocus(document.querySelector("[data-resting-focus]"));
}

/** A dialog on paper: it rises from the bottom of a phone, and sits in the middle of a laptop. */
export function Sheet({ title, onClose, children, actions, wide, className }: Props) {
  const [opener] = useState(document.activeElement);
  useBackCloses(onClose);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={styles.overlay} />
        <Dialog.Content
          className={clsx("paper", styles.sheet, wide && styles.wide, className)}
          aria-describedby={undefined}
          onOpenAutoFocus={(event) => {
            if (!(event.target instanceof HTMLElement)) return;
            event.preventDefault();
            (event.target.querySelector<HTMLElement>("[data-first-focus]") ?? event.target).focus();
          }}
          onInteractOutside={(event) => isInToast(event.target) && event.preventDefault()}
          onCloseAutoFocus={() => returnFocus(opener)}
        >
          <div className={styles.head}>
            <Dialog.Title>{title}</Dialog.Title>
            <IconButton icon={X} label="Close" onClick={onClose} />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div className={clsx("stack", styles.body)} tabIndex={0}>
            {children}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

type ConfirmProps = {
  title: string;
  /** The label of the button that goes ahead. */
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
};

/** Asks before something that cannot be taken back. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps) {
  // News of the last move would lie over what the player needs for this one.
  useEffect(clearToast, []);
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button tone="primary" onClick={confirm}>
            {verb}
          </Button>
        </>
      }
    >
      {children}
    </Sheet>
  );
}
