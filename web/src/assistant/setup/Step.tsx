import clsx from "clsx";
import type { ReactNode } from "react";
import { Button } from "../../kit/Button";
import styles from "./Setup.module.css";

type Props = {
  title: string;
  about: string;
  back?: string;
  onBack?: () => void;
  verb: string;
  /** Absent until the step is complete. */
  onNext?: () => void;
  children: ReactNode;
};

const focus = (heading: HTMLElement | null) => heading?.focus();

export function Step({ title, about, back = "Back", onBack, verb, onNext, children }: Props) {
  return (
    <main className={clsx("paper", styles.step)}>
      <div className={clsx("stack", styles.body)}>
        <div>
          <h2 ref={focus} tabIndex={-1}>
            {title}
          </h2>
          <p className="muted">{about}</p>
        </div>
        {children}
      </div>
      <div className={styles.actions}>
        {onBack && <Button onClick={onBack}>{back}</Button>}
        <Button tone="primary" disabled={!onNext} onClick={onNext}>
          {verb}
        </Button>
      </div>
    </main>
  );
}
