import clsx from "clsx";
import type { ReactNode } from "react";
import type { Suspect } from "../../../generated/foxtrail";
import { Fox } from "../art/Fox";
import { characterOf } from "../art/foxes";
import { describe } from "../words";
import styles from "./Portrait.module.css";

type Props = { suspect: Suspect; className?: string; children?: ReactNode };

/** A suspect's card, as wide as its parent. Children are pinned to its corner. */
export function Portrait({ suspect, className, children }: Props) {
  const { name, sky } = characterOf(suspect.fox);
  return (
    <span className={clsx(styles.portrait, className)} style={{ background: sky }}>
      <span role="img" aria-label={describe(suspect)}>
        <Fox suspect={suspect} />
        <b>{name}</b>
      </span>
      {children && <span className={styles.pinned}>{children}</span>}
    </span>
  );
}
