import clsx from "clsx";
import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useState } from "react";
import styles from "./BigButton.module.css";

type Props = ComponentProps<"button"> & { label: string; colour?: "orange" | "blue" | "green" | "pink" };

/** A choice for someone who cannot read: a large picture, with a word under it for those who can. */
export function BigButton({ label, colour, className, children, ...rest }: Props) {
  return (
    <button type="button" className={clsx(styles.button, colour && styles[colour], className)} {...rest}>
      <span className={styles.picture}>{children}</span>
      {label}
    </button>
  );
}

/** As long as the style sheet takes to fill the button. */
const holdMs = 1000;

/** A finger must stay on it, so that no stray tap counts. A keyboard or a screen reader just presses it. */
export function HoldButton({
  label,
  onHeld,
  children,
}: {
  label: string;
  onHeld: () => void;
  children: ReactNode;
}) {
  const [holding, setHolding] = useState(false);
  const held = useEffectEvent(onHeld);
  useEffect(() => {
    if (!holding) return;
    const timer = setTimeout(held, holdMs);
    return () => clearTimeout(timer);
  }, [holding]);
  const release = () => setHolding(false);
  return (
    <BigButton
      label={label}
      colour="pink"
      className={clsx(styles.hold, holding && styles.holding)}
      onPointerDown={() => setHolding(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && onHeld()}
    >
      {children}
    </BigButton>
  );
}
