import type { ReactNode } from "react";
import { At } from "./art/Accessory";
import { Front } from "./art/Faces";
import { Emblem } from "./art/Marks";
import { cardName, faceOf, kindOf } from "./cards";
import { useTangle } from "./context";
import styles from "./parts.module.css";

type FrameProps = { size?: number; label?: string; children: ReactNode };

/** Holds one side of a card, off the web. */
export function Frame({ size, label, children }: FrameProps) {
  return (
    <svg
      className={styles.card}
      viewBox="0 0 100 100"
      width={size}
      height={size}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </svg>
  );
}

export function Card({ card, size, marked }: { card: number; size?: number; marked?: boolean }) {
  const { scene } = useTangle();
  return (
    <Frame size={size} label={cardName(scene, card)}>
      <Front face={faceOf(scene, card)} />
      {marked && (
        <At x={17} y={17}>
          <Emblem entry={kindOf(scene, card)} />
        </At>
      )}
    </Frame>
  );
}
