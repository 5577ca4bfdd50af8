import clsx from "clsx";
import { X } from "lucide-react";
import { IconButton } from "./Button";
import { createSignal, useSignal } from "./signal";
import styles from "./Toasts.module.css";

const message = createSignal<{ text: string; inBar: boolean } | undefined>(undefined);
let timer: number | undefined;

export const clearToast = () => message.set(undefined);

/**
 * Shows a short message for a few seconds, and reads it to screen readers. With `inBar` it is cut to fit beside
 * the buttons of the room's bar, which suits what can be read in full elsewhere.
 */
export function toast(text: string, { inBar = false } = {}) {
  message.set({ text, inBar });
  window.clearTimeout(timer);
  timer = window.setTimeout(clearToast, 3000 + 40 * (inBar ? Math.min(text.length, 80) : text.length));
}

export function toastError(error: unknown) {
  toast(error instanceof Error ? error.message : String(error));
}

export const isInToast = (target: EventTarget | null) =>
  target instanceof Element && target.closest(`.${styles.toasts}`) !== null;

export function Toasts() {
  const shown = useSignal(message);
  return (
    <div className={clsx(styles.toasts, shown?.inBar && styles.inBar)} role="status" aria-live="assertive">
      {shown && (
        <div className={styles.toast}>
          <IconButton icon={X} label="Dismiss" onClick={clearToast} />
          <p>{shown.text}</p>
        </div>
      )}
    </div>
  );
}
