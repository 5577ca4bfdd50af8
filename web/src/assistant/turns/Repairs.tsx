import { Wrench } from "lucide-react";
import type { Clash, Pad } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Panel } from "../Panel";
import { resized, suspectsSizes } from "../pad";
import { amend } from "../store";
import { cardNames, resizeLabel } from "../words";
import { TurnItem } from "./TurnItem";
import { TurnRepairs } from "./TurnRepairs";
import styles from "./Turns.module.css";

type Props = { pad: Pad; clash: Clash; onOpen: (index: number) => void };

/** The entries that clash, side by side however far apart they were played. */
export function Repairs({ pad, clash, onOpen }: Props) {
  const sizes = clash.resizes.length > 0 && (
    <li className={styles.clashing}>
      <fieldset>
        <legend className={styles.turn}>
          <b>A wrong hand size would explain it</b>
        </legend>
        <div className={styles.repairs}>
          {clash.resizes.map((resize) => (
            <Button
              key={JSON.stringify(resize)}
              icon={Wrench}
              onClick={() => amend(pad, resized(pad, resize), "the repair of the hand sizes")}
            >
              {resizeLabel(pad, resize)}
            </Button>
          ))}
        </div>
      </fieldset>
    </li>
  );
  const sizesFirst = suspectsSizes(pad, clash);
  return (
    <Panel title="What really happened?">
      {clash.repairs.length > 0 && (
        <p className="muted">
          Any one of these repairs ends the clash. For another kind of slip, tap the turn itself.
        </p>
      )}
      {clash.hand && (
        <p>
          <b>Your hand:</b> {cardNames(pad, pad.hand)}
        </p>
      )}
      {clash.face_up && (
        <p>
          <b>Face up:</b> {cardNames(pad, pad.face_up)}
        </p>
      )}
      <ol className={styles.turns}>
        {sizesFirst && sizes}
        {clash.turns.toReversed().map((index) => (
          <TurnItem key={index} pad={pad} index={index} clashes onOpen={onOpen}>
            <TurnRepairs
              pad={pad}
              index={index}
              repairs={clash.repairs.filter(({ turn }) => turn === index)}
            />
          </TurnItem>
        ))}
        {!sizesFirst && sizes}
      </ol>
    </Panel>
  );
}
