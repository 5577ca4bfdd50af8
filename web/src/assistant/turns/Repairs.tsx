import { Trash2, Wrench } from "lucide-react";
import type { Clash, Pad, Repair } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Panel } from "../Panel";
import { replacing } from "../pad";
import { write } from "../store";
import { cardNames, repairLabel } from "../words";
import { TurnItem } from "./TurnItem";
import styles from "./Turns.module.css";

type Props = { pad: Pad; clash: Clash; onOpen: (index: number) => void };

/** The entries that clash, side by side however far apart they were played. */
export function Repairs({ pad, clash, onOpen }: Props) {
  const apply = ({ turn, replacement }: Repair) =>
    write(replacing(pad, turn, replacement), `the repair of turn ${turn + 1}`);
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
        {clash.turns.toReversed().map((index) => (
          <TurnItem key={index} pad={pad} index={index} clashes onOpen={onOpen}>
            <fieldset className={styles.repairs} aria-label={`Repairs for turn ${index + 1}`}>
              {clash.repairs
                .filter(({ turn }) => turn === index)
                .map((repair) => (
                  <Button
                    key={JSON.stringify(repair)}
                    icon={repair.replacement ? Wrench : Trash2}
                    onClick={() => apply(repair)}
                  >
                    {repairLabel(pad, repair)}
                  </Button>
                ))}
            </fieldset>
          </TurnItem>
        ))}
      </ol>
    </Panel>
  );
}
