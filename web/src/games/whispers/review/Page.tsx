import clsx from "clsx";
import type { ReactNode } from "react";
import { Heading } from "../Heading";
import styles from "./Outcome.module.css";

type Props = { title: string; eyebrow: string; action?: ReactNode; children: ReactNode };

/** A long page of the closed file. */
export function Page({ title, eyebrow, action, children }: Props) {
  return (
    <div className={clsx("stack", styles.page)}>
      <header className={styles.head}>
        <div>
          <p className="eyebrow">{eyebrow}</p>
          <Heading>{title}</Heading>
        </div>
        {action}
      </header>
      {children}
    </div>
  );
}
