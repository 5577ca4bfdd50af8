import type { Pad } from "../../generated/assistant";
import { Panel } from "../Panel";
import { inserting } from "../pad";
import { write } from "../store";
import { TurnText } from "../turns/TurnText";
import { type Draft, turnOf } from "./draft";
import styles from "./Entry.module.css";
import { TurnForm, TypeSelect } from "./TurnForm";

type Props = { pad: Pad; draft: Draft; onChange: (draft?: Draft) => void; withLatest: boolean };

/** The last choice of a turn enters it. */
export function NextTurn({ pad, draft, onChange, withLatest }: Props) {
  const count = pad.turns.length;
  const latest = pad.turns.at(-1);
  const pick = (next: Draft) => {
    const turn = turnOf(next);
    if (turn) write(inserting(pad, count, turn), `turn ${count + 1}`);
    onChange(turn ? undefined : next);
  };
  return (
    <Panel title={`Turn ${count + 1}`} aside={<TypeSelect pad={pad} draft={draft} onChange={onChange} />}>
      <TurnForm pad={pad} draft={draft} onChange={onChange} onPick={pick} quick />
      <div role="status" className={withLatest && latest ? styles.latest : "screen-reader-only"}>
        {latest && <TurnText pad={pad} turn={latest} number={count} />}
      </div>
    </Panel>
  );
}
