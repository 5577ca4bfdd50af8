import clsx from "clsx";
import type { ComponentProps } from "react";
import styles from "./BigButton.module.css";

type Props = ComponentProps<"button"> & { label: string; colour?: "orange" | "blue" | "green" | "pink" };

/** A choice for someone who cannot read: a large picture, with a word under it for those who can. */
export function BigButton({ label, colour, className, children, ...rest }: Props) {
  return (
    <button type="button" className={clsx(styles.button, colour && styles[colour], className)} {...rest}>
      <span className={styles.picture}>{children}</span>
      {label}
    </button>
  );
}
