import { useSyncExternalStore } from "react";
import { Button } from "../../kit/Button";
import { transport } from "../../transport";
import type { EngineState, StopCause } from "../../transport/transport";
import { Notice } from "../Notice";
import styles from "./Local.module.css";

const ready: EngineState = { stage: "ready" };
const { state, subscribe } = transport.engine ?? { state: () => ready, subscribe: () => () => {} };

/** With a server it is always ready. */
export const useEngineState = () => useSyncExternalStore(subscribe, state);

export function EngineProgress() {
  const engine = useEngineState();
  if (engine.stage !== "loading") return null;
  return (
    <label className={styles.progress}>
      <span className="muted">Getting the games ready…</span>
      <progress value={engine.part} />
    </label>
  );
}

const explanations: Record<StopCause, { title: string; text: string; verb: string }> = {
  elsewhere: {
    title: "Inquest is open in another tab",
    text: "Your games are saved, and can be played in one tab at a time.",
    verb: "Play here instead",
  },
  full: {
    title: "This device’s storage is full",
    text: "Your last move was not made. Everything before it is saved. Free some space, and then try again.",
    verb: "Try again",
  },
  blocked: {
    title: "This browser will not save your games",
    text: "Let this site store data, or leave private browsing, and then try again.",
    verb: "Try again",
  },
  missing: {
    title: "The games did not arrive",
    text: "The first visit needs a connection. Check yours, and then try again.",
    verb: "Try again",
  },
  fault: { title: "Something went wrong", text: "Every move that you saw is saved.", verb: "Start again" },
};

export function EngineStopped({ cause, detail }: { cause: StopCause; detail?: string }) {
  const { title, text, verb } = explanations[cause];
  return (
    <Notice
      title={title}
      action={
        <Button tone="primary" onClick={() => location.reload()}>
          {verb}
        </Button>
      }
    >
      {text} {cause === "fault" && detail}
    </Notice>
  );
}
