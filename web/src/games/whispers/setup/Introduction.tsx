import type { Listing } from "../../../generated/protocol";
import { Prose } from "../Prose";
import styles from "./Setup.module.css";

export function Introduction({ story }: { story: Listing }) {
  if (!story.introduction) return null;
  const text = story.introduction.split("\n\n").map((text) => [{ text, bold: false, italic: false }]);
  return (
    <details className={styles.introduction}>
      <summary>Introduction to {story.title}</summary>
      <Prose page={{ text }} />
    </details>
  );
}
