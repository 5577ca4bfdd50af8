// What arranges fields on a page.

import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../kit/Button";
import type { Spot } from "../files/spot";
import { Findings } from "./Field";
import styles from "./Forms.module.css";

export const Lede = ({ children }: { children: ReactNode }) => <p className={styles.lede}>{children}</p>;

type CardProps = { at: Spot; title: string; tools?: ReactNode; onRemove?: () => void; children?: ReactNode };

/** One of several like things on a page. */
export function Card({ at, title, tools, onRemove, children }: CardProps) {
  return (
    <section className={styles.card} aria-label={title} data-spot={at.id}>
      <header>
        <h3 dir="auto">{title}</h3>
        {tools}
        {onRemove && <IconButton icon={Trash2} label={`Delete ${title}`} onClick={onRemove} />}
      </header>
      <Findings spot={at.id} exactly />
      {children}
    </section>
  );
}

export function AddButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  return (
    <Button icon={Plus} className={styles.add} onClick={onClick}>
      {children}
    </Button>
  );
}

export const Row = ({ children }: { children: ReactNode }) => <div className={styles.row}>{children}</div>;

/** What most works do without. It starts open if any of the spots is in use. */
export function More({ title, spots, children }: { title: string; spots: Spot[]; children: ReactNode }) {
  const [startsOpen] = useState(spots.some(({ isSet }) => isSet));
  return (
    <details className={styles.more} open={startsOpen}>
      <summary>{title}</summary>
      <div className={styles.form}>{children}</div>
    </details>
  );
}
