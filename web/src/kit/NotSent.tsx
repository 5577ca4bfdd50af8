import { Clock } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import styles from "./NotSent.module.css";

/** Shows nothing at first, so that a write that is answered promptly makes nothing flicker. */
export function Delayed({ ms, children }: { ms: number; children: ReactNode }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return due && children;
}

/** Marks writing that the server does not have. */
export function NotSent() {
  return (
    <Delayed ms={500}>
      <small className={styles.mark}>
        <Clock size={14} aria-hidden /> Not sent yet
      </small>
    </Delayed>
  );
}
