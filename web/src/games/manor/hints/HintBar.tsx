import { Lightbulb, Percent } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { CardOdds } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { useSignal } from "../../../kit/signal";
import { useManor } from "../context";
import type { Draft } from "../notebook/useDraft";
import { showOdds } from "../preferences";
import styles from "./Hints.module.css";
import { useHint } from "./useHint";

const HintSheet = lazy(() => import("./HintSheet"));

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
  const [hinting, setHinting] = useState(false);
  if (!help.allowed) return null;
  return (
    <div className={styles.bar}>
      <Button icon={Percent} aria-pressed={odds} onClick={() => showOdds.set(!odds)}>
        Odds
      </Button>
      <Button icon={Lightbulb} onClick={() => setHinting(true)}>
        Hint
      </Button>
      {help.trouble && <p role="status">{help.trouble}</p>}
      <Suspense>{hinting && <HintSheet draft={draft} onClose={() => setHinting(false)} />}</Suspense>
    </div>
  );
}
