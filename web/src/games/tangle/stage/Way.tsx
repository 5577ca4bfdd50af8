import type { Modification } from "../../../generated/tangle";
import { Button } from "../../../kit/Button";
import { Back } from "../art/Faces";
import { Dial } from "../art/Marks";
import { faceOf } from "../cards";
import { useTangle } from "../context";
import { wayOf } from "../web/spots";
import { Hub } from "../web/Threads";
import styles from "./Stage.module.css";

type Props = { action: Modification; card?: number; pressed: boolean; onClick: () => void };

/** One thing that can be done to a card, drawn as the card's pin would then look. */
export function Way({ action, card, pressed, onClick }: Props) {
  const { scene } = useTangle();
  const kind = card === undefined ? undefined : faceOf(scene, card).kind;
  const label = action.type === "rotate" ? `Point ${wayOf(kind ?? "", action.facing)}` : "Flip face down";
  return (
    <Button className={styles.way} aria-label={label} title={label} aria-pressed={pressed} onClick={onClick}>
      <svg viewBox="-22 -22 44 44" aria-hidden="true">
        {action.type !== "rotate" ? (
          <g transform="translate(-20 -20) scale(.4)">
            <Back />
          </g>
        ) : kind ? (
          <Dial kind={kind} facing={action.facing} />
        ) : (
          <Hub facing={action.facing} />
        )}
      </svg>
    </Button>
  );
}
