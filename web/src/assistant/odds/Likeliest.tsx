import clsx from "clsx";
import { useState } from "react";
import type { Odds, Pad, Unranked } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { percent } from "../../kit/words";
import { Panel } from "../Panel";
import { cardNames } from "../words";
import styles from "./Odds.module.css";

type Props = { pad: Pad; odds: Odds | Unranked; most: number; stale: boolean };

export function Likeliest({ pad, odds, most, stale }: Props) {
  const [all, setAll] = useState(false);
  if (!("likeliest" in odds)) {
    return (
      <Panel title="Likeliest envelopes" stale={stale}>
        <p className="muted">{odds.reason ?? "Ranking them…"}</p>
      </Panel>
    );
  }
  const { likeliest, remaining } = odds;
  if (remaining === 1) {
    return (
      <Panel title="Solved" aside="The envelope holds" stale={stale} className={styles.solved}>
        <p role="status">{cardNames(pad, likeliest[0]?.cards ?? [])}</p>
      </Panel>
    );
  }
  return (
    <Panel
      title="Likeliest envelopes"
      aside={<span className="muted">{remaining.toLocaleString("en-GB")} possible</span>}
      stale={stale}
    >
      <ol className={styles.envelopes}>
        {likeliest.slice(0, all ? undefined : most).map(({ cards, odds }) => (
          <li key={cards.join()} style={{ backgroundSize: `${odds * 100}% 100%` }}>
            <span>{cardNames(pad, cards)}</span> <b>{percent(odds)}</b>
          </li>
        ))}
      </ol>
      {likeliest.length > most && (
        <Button
          tone="quiet"
          className={clsx("muted", styles.more)}
          aria-expanded={all}
          onClick={() => setAll(!all)}
        >
          {all ? "Show fewer" : `Show the top ${likeliest.length}`}
        </Button>
      )}
    </Panel>
  );
}
