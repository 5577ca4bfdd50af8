import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import type { CardFace } from "../../generated/manor";
import { artUrl } from "../../kit/game";
import styles from "./Card.module.css";

/** An article tells no two cards apart, so The Chef is Ch and The Courier is Co. */
function initials(name: string) {
  const words = name.replace(/^(the|an?) /i, "").split(" ");
  const letters = words.length === 1 ? [...words.join("")].slice(0, 2) : words.map((word) => [...word][0]);
  return letters.slice(-2).join("");
}

/** A card's picture, or its initials in a set that has none. */
export function Picture({ face, className }: { face: CardFace; className?: string }) {
  if (face.picture)
    return (
      <img className={clsx(styles.picture, className)} src={artUrl(face.picture)} alt="" draggable={false} />
    );
  return (
    <svg
      className={clsx(styles.picture, styles[face.category], className)}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <text x="50" y="65">
        {initials(face.name)}
      </text>
    </svg>
  );
}

export type Tag = { kind: "mine" | "rival" | "solution" | "pencilled"; label: string };

type Props = {
  face: CardFace;
  /** What the notebook says of it. */
  tag?: Tag;
  /** It starts face down, and turns over. */
  turning?: boolean;
  children?: ReactNode;
};

/** A word up to this long shrinks to fit its card. A longer one would be too small to read. */
const longestUnbroken = 12;

/** It fills the width that it is given. */
export function Card({ face, tag, turning, children }: Props) {
  const longestWord = Math.max(...face.name.split(/[ -]/).map(({ length }) => length));
  return (
    <span className={styles.slot}>
      <span className={clsx(styles.card, tag && styles[tag.kind], turning && styles.turning)}>
        <Picture face={face} className={clsx(face.category === "suspect" && styles.oval)} />
        <span
          className={clsx(styles.name, longestWord <= longestUnbroken && styles.unbroken)}
          style={{ "--letters": longestWord } as CSSProperties}
        >
          {face.name}
        </span>
        {tag && <span className={styles.tag}>{tag.label}</span>}
      </span>
      {children}
    </span>
  );
}

/** Cards side by side, each at most `size` pixels wide. */
export function CardRow({ size, children }: { size: number; children: ReactNode }) {
  return (
    <div className={styles.row} style={{ gridAutoColumns: `minmax(0, ${size}px)` }}>
      {children}
    </div>
  );
}
