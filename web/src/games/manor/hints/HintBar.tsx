import { Percent } from "lucide-react";
import type { CardOdds } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { useWide } from "../../../kit/hooks";
import { useSignal } from "../../../kit/signal";
import { useManor } from "../context";
import type { Draft } from "../notebook/useDraft";
import { showOdds } from "../preferences";
import { HintButton } from "./HintButton";
import styles from "./Hints.module.css";
import { useHint } from "./useHint";

export type Help = { allowed: boolean; odds?: CardOdds[]; trouble?: string };

/** What the table lets the notebook offer, with the odds if they are switched on. */
export function useHelp(): Help {
  const { scene, view } = useManor();
  const allowed = scene.options.hints && view.phase.type !== "over";
  const wanted = useSignal(showOdds) && allowed;
  const { value, error } = useHint(wanted);
  if (!wanted || error) return { allowed, trouble: wanted ? error : undefined };
  const trouble = value && !value.odds ? "There are too many possible deals to count yet." : undefined;
  return { allowed, odds: value?.odds, trouble };
}

export function HintBar({ help, draft }: { help: Help; draft: Draft }) {
  const odds = useSignal(showOdds);
  // A phone's notebook covers the stage, and the Hint button with it.
  const covering = !useWide();
  if (!help.allowed) return null;
  return (
    <div className={styles.bar}>
      <Button icon={Percent} aria-pressed={odds} onClick={() => showOdds.set(!odds)}>
        Odds
      </Button>
      {covering && <HintButton draft={draft} worded />}
      {help.trouble && <p role="status">{help.trouble}</p>}
    </div>
  );
}
