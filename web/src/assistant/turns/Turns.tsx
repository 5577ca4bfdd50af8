import clsx from "clsx";
import { Pencil, Trash2, TriangleAlert, Wrench } from "lucide-react";
import { useState } from "react";
import type { Clash, Pad } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Panel } from "../Panel";
import { replacing } from "../pad";
import { write } from "../store";
import { repairLabel } from "../words";
import { TurnSheet } from "./TurnSheet";
import styles from "./Turns.module.css";
import { TurnText } from "./TurnText";

const bringIntoView = (item: HTMLElement | null) => item?.scrollIntoView({ block: "nearest" });

/** Newest first. Each turn in a clash carries its repairs. */
export function Turns({ pad, clash }: { pad: Pad; clash?: Clash }) {
  const [editing, setEditing] = useState<number>();
  const rows = pad.turns.map((turn, index) => ({ turn, index })).reverse();
  return (
    <Panel title="Turns" aside={rows.length > 0 && <span className="muted">Tap one to change it</span>}>
      {rows.length === 0 && (
        <p className="muted">Enter every guess, whoever makes it. Each one tells you something.</p>
      )}
      <ol className={styles.turns}>
        {rows.map(({ turn, index }) => {
          const clashes = clash?.turns.includes(index);
          const repairs = clash?.repairs.filter((repair) => repair.turn === index) ?? [];
          return (
            <li
              key={index}
              ref={index === clash?.turns.at(-1) ? bringIntoView : undefined}
              className={clsx(clashes && styles.clashing)}
            >
              <button type="button" className={styles.turn} onClick={() => setEditing(index)}>
                <span className="screen-reader-only">Change turn </span>
                <TurnText pad={pad} turn={turn} number={index + 1} />
                {clashes ? (
                  <TriangleAlert size={18} role="img" aria-label="It clashes" />
                ) : (
                  <Pencil size={16} aria-hidden />
                )}
              </button>
              {repairs.length > 0 && (
                <fieldset className={styles.repairs} aria-label={`Repairs for turn ${index + 1}`}>
                  <p className="eyebrow">Any of these ends the clash</p>
                  {repairs.map((repair) => (
                    <Button
                      key={JSON.stringify(repair)}
                      icon={repair.replacement ? Wrench : Trash2}
                      onClick={() =>
                        write(replacing(pad, index, repair.replacement), `the repair of turn ${index + 1}`)
                      }
                    >
                      {repairLabel(pad, repair)}
                    </Button>
                  ))}
                </fieldset>
              )}
            </li>
          );
        })}
      </ol>
      {editing !== undefined && <TurnSheet pad={pad} index={editing} onClose={() => setEditing(undefined)} />}
    </Panel>
  );
}
