import clsx from "clsx";
import { Button } from "../Button";
import styles from "./Review.module.css";

/** The button that opened a review has left the page, and the focus with it. */
export const takeFocus = (page: HTMLElement | null) => page?.focus();

/** Stands in for a review until it has come. */
export function Waiting({ error, onClose }: { error: string | undefined; onClose: () => void }) {
  return (
    <main className={clsx("stack", styles.waiting)}>
      <p role="status">{error ?? "Going over the evidence…"}</p>
      <Button onClick={onClose}>Back</Button>
    </main>
  );
}
