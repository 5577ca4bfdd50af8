import clsx from "clsx";
import type { ReactNode } from "react";
import { Heading } from "../Heading";
import { Portrait } from "../Portrait";
import styles from "./Stage.module.css";

type Props = {
  title: string;
  about?: string;
  /** The agent at the other end of a whisper. */
  partner?: number;
  children: ReactNode;
  /** What stays under the thumb while the rest scrolls. */
  foot?: ReactNode;
  /** Stands between the scrolling part and the foot. */
  tools?: ReactNode;
};

/** The frame of whatever a seat is doing now. */
export function Task({ title, about, partner, children, foot, tools }: Props) {
  return (
    <div className={styles.task}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className={clsx("stack", styles.body)} aria-label={title} tabIndex={0}>
        <header className={styles.head}>
          {partner !== undefined && <Portrait seat={partner} size={48} />}
          <div>
            <Heading>{title}</Heading>
            {about && <p className="muted">{about}</p>}
          </div>
        </header>
        {children}
      </section>
      {tools}
      {foot && <div className={styles.foot}>{foot}</div>}
    </div>
  );
}
