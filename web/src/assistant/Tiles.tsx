import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import styles from "./Tiles.module.css";

export function Tiles({ label, children }: { label: string; children: ReactNode }) {
  return (
    <fieldset aria-label={label} className={styles.tiles}>
      {children}
    </fieldset>
  );
}

/** A name to tap, drawn as a small card. */
export function Tile({ chosen, className, ...rest }: ComponentProps<"button"> & { chosen?: boolean }) {
  return <button type="button" aria-pressed={chosen} className={clsx(styles.tile, className)} {...rest} />;
}
