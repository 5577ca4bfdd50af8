import clsx from "clsx";
import { Button } from "../Button";
import styles from "./Review.module.css";

/** Stands in for a review until it has come. */
export function Waiting({ error, onClose }: { error: string | undefined; onClose: () => void }) {
  return (
    <main className={clsx("stack", styles.waiting)}>
      <p role="status">{error ?? "Going over the evidence…"}</p>
      <Button onClick={onClose}>Back</Button>
    </main>
  );
}
