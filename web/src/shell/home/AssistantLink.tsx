import { ChevronRight, NotebookPen } from "lucide-react";
import { Link } from "wouter";
import styles from "./AssistantLink.module.css";

export function AssistantLink() {
  return (
    <Link href="/assistant" className={styles.link}>
      <NotebookPen size={32} strokeWidth={1.5} aria-hidden />
      <span>
        <b>Playing from a box?</b> The table assistant keeps your notes, and gives exact odds with reasons.
      </span>
      <ChevronRight aria-hidden />
    </Link>
  );
}
