import type { Clash, Pad } from "../../generated/assistant";
import { Panel } from "../Panel";
import { TurnItem } from "./TurnItem";
import styles from "./Turns.module.css";

type Props = { pad: Pad; clash?: Clash; onOpen: (index: number) => void };

export function Turns({ pad, clash, onOpen }: Props) {
  const newestFirst = [...pad.turns.keys()].reverse();
  return (
    <Panel title="Turns" aside={pad.turns.length > 0 && <span className="muted">Tap one to change it</span>}>
      {pad.turns.length === 0 && (
        <p className="muted">Enter every guess, whoever makes it. Each one tells you something.</p>
      )}
      <ol className={styles.turns}>
        {newestFirst.map((index) => (
          <TurnItem
            key={index}
            pad={pad}
            index={index}
            clashes={clash?.turns.includes(index)}
            onOpen={onOpen}
          />
        ))}
      </ol>
    </Panel>
  );
}
