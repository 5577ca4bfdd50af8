import clsx from "clsx";
import { Grid3x3, ListOrdered, PencilLine } from "lucide-react";
import { useState } from "react";
import type { Pad } from "../generated/assistant";
import { Button } from "../kit/Button";
import { useWide } from "../kit/hooks";
import { freshDraft, withCards } from "./entry/draft";
import { NextTurn } from "./entry/NextTurn";
import { useDraft } from "./entry/useDraft";
import styles from "./GameInProgress.module.css";
import { BestGuess } from "./odds/BestGuess";
import { Likeliest } from "./odds/Likeliest";
import { OddsGrid } from "./odds/OddsGrid";
import { ProblemBanner } from "./ProblemBanner";
import { Repairs } from "./turns/Repairs";
import { openTurn, TurnSheet } from "./turns/TurnSheet";
import { Turns } from "./turns/Turns";
import { useAnalysis } from "./useAnalysis";

const tabs = [
  { name: "Enter", icon: PencilLine },
  { name: "Odds", icon: Grid3x3 },
  { name: "Turns", icon: ListOrdered },
] as const;

/** A game in progress: three columns on a laptop, and three tabs on a phone. */
export function GameInProgress({ pad }: { pad: Pad }) {
  const wide = useWide();
  const [tab, setTab] = useState<(typeof tabs)[number]["name"]>("Enter");
  const [draft, setDraft] = useDraft(pad);
  const open = (index: number) => openTurn(pad, index);
  const [naming, setNaming] = useState<number>();
  const { value, earlier, error } = useAnalysis(pad);
  const clash = value?.type === "clash" ? value : undefined;
  const shown = value ?? earlier;
  const odds = shown?.type === "odds" || shown?.type === "unranked" ? shown : undefined;
  const solved = odds?.type === "odds" && odds.remaining === 1;
  const stale = !value;

  const entry = <NextTurn pad={pad} draft={draft} onChange={setDraft} withLatest={!wide} />;
  const advice = odds && !solved && (
    <BestGuess
      pad={pad}
      naming={naming}
      onNaming={setNaming}
      onUse={(cards) => setDraft(withCards(freshDraft(pad, pad.me ?? draft.by), cards))}
    />
  );
  const likeliest = (most: number) => odds && <Likeliest pad={pad} odds={odds} most={most} stale={stale} />;
  const grid = clash ? (
    <Repairs pad={pad} clash={clash} onOpen={open} />
  ) : shown && shown.type !== "clash" ? (
    <OddsGrid pad={pad} analysis={shown} stale={stale} />
  ) : (
    <p className={styles.noOdds}>{error ? "No odds for now." : "Counting…"}</p>
  );
  const turns = <Turns pad={pad} clash={clash} onOpen={open} />;

  return (
    <main className={styles.game}>
      <ProblemBanner
        pad={pad}
        clash={clash}
        error={error}
        onRepair={wide || tab === "Odds" ? undefined : () => setTab("Odds")}
      />
      {wide ? (
        <div className={styles.columns}>
          <div className={styles.column}>
            {entry}
            {advice}
          </div>
          <div className={styles.column}>{grid}</div>
          <div className={styles.column}>
            {likeliest(3)}
            {turns}
          </div>
        </div>
      ) : (
        <>
          <div key={tab} className={styles.column}>
            {tab === "Enter" && (
              <>
                {solved && likeliest(1)}
                {entry}
                {advice}
              </>
            )}
            {tab === "Odds" && (
              <>
                {likeliest(3)}
                {grid}
              </>
            )}
            {tab === "Turns" && turns}
          </div>
          <nav className={styles.tabs} aria-label="Views">
            {tabs.map(({ name, icon }) => (
              <Button
                key={name}
                tone="quiet"
                icon={icon}
                className={clsx(name === tab && styles.current)}
                aria-current={name === tab}
                onClick={() => setTab(name)}
              >
                {name}
              </Button>
            ))}
          </nav>
        </>
      )}
      <TurnSheet pad={pad} />
    </main>
  );
}
