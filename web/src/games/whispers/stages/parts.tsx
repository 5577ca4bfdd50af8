import { Check } from "lucide-react";
import type { View } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { useWide } from "../../../kit/hooks";
import { listOf } from "../../../kit/words";
import { nameOf, sourcesOf } from "../agents";
import { useCase } from "../context";
import { Diagram } from "../table/Diagram";

/** A laptop always has the diagram at the side. */
export const PhoneDiagram = () => (useWide() ? null : <Diagram />);

export function WaitingFor() {
  const { view, who } = useCase();
  return (
    <p className="muted" role="status">
      Waiting for {listOf(view.waiting.map(who))}…
    </p>
  );
}

export function ReadyButton({ children }: { children: string }) {
  const { view, mayAct, act } = useCase();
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
