import clsx from "clsx";
import { useEffect, useEffectEvent, useState } from "react";
import { Drawing } from "../art/Drawing";
import { At } from "../art/Glade";
import { finger, net } from "../art/pictures";
import theme from "../theme.module.css";
import { BigButton } from "./BigButton";
import styles from "./HoldNet.module.css";

/** As long as the style sheet takes to fill the ring. */
const holdMs = 1000;

/** A finger that stays on the net while a ring fills round it. It is 70 by 60. */
export function HoldFigure() {
  const ring = { cx: 30, cy: 30, r: 25, pathLength: 100 };
  return (
    <>
      <circle {...ring} fill="#fff" stroke="#e8b4bd" strokeWidth="7" />
      <circle
        {...ring}
        className={styles.ring}
        stroke="#d92b3a"
        strokeWidth="7"
        strokeLinecap="butt"
        transform="rotate(-90 30 30)"
      />
      <At x={12} y={11} scale={0.85}>
        {net}
      </At>
      <g className={styles.finger}>
        <At x={31} y={27} scale={0.8}>
          {finger}
        </At>
      </g>
    </>
  );
}

type Props = { beckoning: boolean; onHeld: () => void; onTooShort: () => void };

/** A finger must stay on it, so that no stray tap counts. A keyboard or a screen reader just presses it. */
export function HoldNet({ beckoning, onHeld, onTooShort }: Props) {
  const [holding, setHolding] = useState(false);
  const held = useEffectEvent(() => {
    setHolding(false);
    onHeld();
  });
  useEffect(() => {
    if (!holding) return;
    const timer = setTimeout(held, holdMs);
    return () => clearTimeout(timer);
  }, [holding]);
  const release = () => {
    if (holding) onTooShort();
    setHolding(false);
  };
  return (
    <BigButton
      label="Hold to catch"
      colour="pink"
      className={clsx(styles.hold, holding && styles.holding, beckoning && theme.shining)}
      onPointerDown={() => setHolding(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && onHeld()}
    >
      <Drawing box="0 0 70 60">
        <HoldFigure />
      </Drawing>
    </BigButton>
  );
}
