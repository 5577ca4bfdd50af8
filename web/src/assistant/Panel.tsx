import clsx from "clsx";
import type { ReactNode } from "react";
import styles from "./Panel.module.css";

type Props = {
  title: string;
  /** Beside the title. */
  aside?: ReactNode;
  /** It shows the answer for earlier notes, so it is faded and cannot be used. */
  stale?: boolean;
  className?: string;
  children: ReactNode;
};

export function Panel({ title, aside, stale, className, children }: Props) {
  return (
    <section aria-label={title} className={clsx(styles.panel, className)}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {stale ? <span className="muted">Counting…</span> : aside}
      </div>
      <div className={styles.body} inert={stale}>
        {children}
      </div>
    </section>
  );
}
