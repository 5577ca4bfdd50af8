import clsx from "clsx";
import type { ComponentProps } from "react";
import styles from "./parts.module.css";

/** The body of a pane. */
export function Scroller({ className, ...rest }: ComponentProps<"div">) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  return <div className={clsx("stack", styles.scroller, className)} tabIndex={0} {...rest} />;
}
