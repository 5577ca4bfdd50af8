import { createSignal, useSignal } from "./signal";
import styles from "./Toasts.module.css";

const message = createSignal("");
let timer: number | undefined;

export const clearToast = () => message.set("");

/** Shows a short message for a few seconds, and reads it to screen readers. */
export function toast(text: string) {
  message.set(text);
  window.clearTimeout(timer);
  timer = window.setTimeout(clearToast, 3000 + 40 * text.length);
}

export function toastError(error: unknown) {
  toast(error instanceof Error ? error.message : String(error));
}

export function Toasts() {
  const text = useSignal(message);
  return (
    <div className={styles.toasts} role="status" aria-live="assertive">
      {text && <p>{text}</p>}
    </div>
  );
}
