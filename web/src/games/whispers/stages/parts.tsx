import { Check } from "lucide-react";
import type { View } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { useWide } from "../../../kit/hooks";
import { listOf } from "../../../kit/words";
import { nameOf, sourcesOf } from "../agents";
import { useWhispers } from "../context";
import { Portrait } from "../Portrait";
import parts from "../parts.module.css";
import { Diagram } from "../table/Diagram";
import styles from "./Stage.module.css";

/** A laptop always has the diagram at the side. */
export const PhoneDiagram = () => (useWide() ? null : <Diagram />);

/** The two ends of a whisper, for a laptop, whose diagram is off to one side. */
export function Pair({ from, to, stamp }: { from: number; to: number; stamp: string }) {
  if (!useWide()) return <Diagram />;
  return (
    <div className={styles.pair}>
      <Portrait seat={from} size={150} />
      <svg viewBox="0 0 60 60" aria-hidden>
        <path d="M10 22q7 8 0 16M24 14q13 16 0 32M38 6q19 24 0 48" />
      </svg>
      <Portrait seat={to} size={150} />
      <span className={parts.stamp}>{stamp}</span>
    </div>
  );
}

export function WaitingFor() {
  const { view, who } = useWhispers();
  return (
    <p className="muted" role="status">
      Waiting for {listOf(view.waiting.map(who))}…
    </p>
  );
}

export function ReadyButton({ children }: { children: string }) {
  const { view, mayAct, act } = useWhispers();
  if (!view.question) return <WaitingFor />;
  return (
    <Button tone="primary" icon={Check} disabled={!mayAct} onClick={() => act({ type: "ready" })}>
      {children}
    </Button>
  );
}

/** The agents whose clues have reached a speaker, and are news to their listener. */
export const heardBy = ({ schedule, round = 0 }: View, seat: number) =>
  sourcesOf(schedule, seat).slice(0, Math.min(round, 2));

export function whatToTell(view: View, seat: number): string {
  const heard = heardBy(view, seat).map((source) => `${nameOf(source)}’s`);
  return heard.length === 0 ? "Pass on your own clues." : `Pass on ${listOf(["your clues", ...heard])}.`;
}
