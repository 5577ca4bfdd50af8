import { ArrowRight, Play } from "lucide-react";
import { useState } from "react";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { stored } from "../../kit/stored";
import styles from "./Rules.module.css";
import { pages } from "./story";
import theme from "./theme.module.css";
import { useSaying } from "./voice";

export const guided = stored("foxtrail.guided", false);

/** Reads the story aloud, a page at a time, before a device's first game. */
export function Guide() {
  const [number, setNumber] = useState(0);
  const page = pages[number];
  const last = number === pages.length - 1;
  const close = () => guided.set(true);
  useSaying(page?.words);
  if (!page) return null;
  return (
    <Sheet title={page.title} onClose={close} className={theme.book}>
      <div className={styles.page} aria-live="polite">
        {page.picture}
        <p>{page.words}</p>
      </div>
      <Button
        tone="primary"
        className={styles.next}
        icon={last ? Play : ArrowRight}
        data-first-focus
        onClick={last ? close : () => setNumber(number + 1)}
      >
        {last ? "Play" : "Next"}
      </Button>
    </Sheet>
  );
}
