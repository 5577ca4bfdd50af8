import { ArrowBigRight, Play } from "lucide-react";
import { useState } from "react";
import { Sheet } from "../../kit/Sheet";
import { stored } from "../../kit/stored";
import styles from "./Rules.module.css";
import { BigButton } from "./stage/BigButton";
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
      <div className={styles.next}>
        <BigButton
          label={last ? "Play" : "Next"}
          colour="green"
          data-first-focus
          onClick={last ? close : () => setNumber(number + 1)}
        >
          {last ? (
            <Play fill="#fff" aria-hidden />
          ) : (
            <ArrowBigRight fill="#fff" strokeWidth={1.6} aria-hidden />
          )}
        </BigButton>
      </div>
    </Sheet>
  );
}
