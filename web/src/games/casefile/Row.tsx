import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { curl } from "../../kit/words";
import styles from "./parts.module.css";

type Props = Omit<ComponentProps<"button">, "title"> & {
  badge: ReactNode;
  title: string;
  about?: string;
  end?: ReactNode;
  /** What stands next to the button, such as another button. */
  beside?: ReactNode;
};

/** One thing to open or do, in a list. */
export function Row({ badge, title, about, end, beside, className, children, ...rest }: Props) {
  return (
    <li className={beside ? styles.paired : undefined}>
      <button type="button" className={clsx(styles.row, className)} {...rest}>
        <span className={styles.badge}>{badge}</span>{" "}
        <span className={styles.words}>
          <b>{curl(title)}</b> {about && <small className="muted">{curl(about)}</small>}
          {children}
        </span>{" "}
        {end}
      </button>
      {beside}
    </li>
  );
}

export function Rows({ heading, children }: { heading?: string; children: ReactNode }) {
  return (
    <div className={styles.rows}>
      {heading && <h2 className="eyebrow">{heading}</h2>}
      <ul className={styles.rows}>{children}</ul>
    </div>
  );
}
