import clsx from "clsx";
import { Check, ChevronsRight, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Thing } from "../../../generated/foxtrail";
import { play } from "../../../kit/sound";
import * as sounds from "../sounds";
import { Token } from "../Token";
import styles from "./Decoder.module.css";

type Props = { thing: Thing; worn?: boolean; onOpen?: () => void };

/** A marker beside a window with a sliding lid. The lid can be dragged, or just pressed. */
export function Decoder({ thing, worn, onOpen }: Props) {
  const grip = useRef<number>(undefined);
  const [pulled, setPulled] = useState(0);
  const open = worn !== undefined;
  const letGo = () => {
    grip.current = undefined;
    setPulled(0);
  };
  useEffect(() => {
    if (worn !== undefined) play(worn ? sounds.worn : sounds.notWorn);
  }, [worn]);

  return (
    <div className={styles.decoder}>
      <Token thing={thing} />
      <div className={styles.slot}>
        <span className={styles.window} data-worn={worn}>
          {open && (worn ? <Check strokeWidth={4.5} /> : <X strokeWidth={4.5} />)}
        </span>
        <button
          type="button"
          className={clsx(styles.lid, open && styles.open, pulled > 0 && styles.dragged)}
          style={pulled > 0 && !open ? { translate: `${pulled}px` } : undefined}
          aria-label="Open the decoder"
          disabled={!onOpen}
          data-next={onOpen !== undefined}
          onClick={onOpen}
          onPointerDown={({ clientX, currentTarget, pointerId }) => {
            grip.current = clientX;
            currentTarget.setPointerCapture(pointerId);
          }}
          onPointerMove={({ clientX, currentTarget }) => {
            if (!onOpen || grip.current === undefined) return;
            setPulled(clientX - grip.current);
            if (clientX - grip.current < currentTarget.offsetWidth / 3) return;
            grip.current = undefined;
            onOpen();
          }}
          onLostPointerCapture={letGo}
        >
          <ChevronsRight strokeWidth={3} aria-hidden />
        </button>
      </div>
    </div>
  );
}
