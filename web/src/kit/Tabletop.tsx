import clsx from "clsx";
import type { ComponentProps } from "react";
import styles from "./Tabletop.module.css";

type Props = ComponentProps<"main">;

/**
 * A grid with the areas "players", "board", "stage" and "drawers", of which a finished game keeps "board" and
 * "drawers". A game sizes them with --board-height and --stage-height on an upright phone, and --stage-width
 * and --drawers-width on a laptop. On a phone held sideways they share the screen, and the stage must scroll.
 */
export function Tabletop({ over, className, ...rest }: Props & { over: boolean }) {
  return <main className={clsx(styles.page, over ? styles.over : styles.playing, className)} {...rest} />;
}

/** The button that opened a review has left the page, and the focus with it. */
const takeFocus = (page: HTMLElement | null) => page?.focus();

/** The same page for a review, which names its own areas. */
export function ReviewTop({ className, ...rest }: Props) {
  return (
    <main
      className={clsx(styles.page, className)}
      aria-label="Review"
      tabIndex={-1}
      ref={takeFocus}
      {...rest}
    />
  );
}
