import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import styles from "./Outcome.module.css";

type Props = { title: string; eyebrow: string; action?: ReactNode; children: ReactNode };

/** A long page of the closed file, which takes the keyboard to its top when it opens. */
export function Page({ title, eyebrow, action, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div className={clsx("stack", styles.page)}>
      <header className={styles.head}>
        <div>
          <p className="eyebrow">{eyebrow}</p>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
        </div>
        {action}
      </header>
      {children}
    </div>
  );
}
