import type { Pad, WhyQuery } from "../../generated/assistant";
import { Sheet } from "../../kit/Sheet";
import { percent } from "../../kit/words";
import { explain } from "../api";
import { cardName, envelopeOf } from "../pad";
import type { GridAnalysis } from "../useAnalysis";
import { useAnswer } from "../useAnswer";
import { placeName } from "../words";
import styles from "./Odds.module.css";

export type Spot = Omit<WhyQuery, "pad">;

type Props = { pad: Pad; spot: Spot; analysis: GridAnalysis; onClose: () => void };

function share(pad: Pad, { card, owner = envelopeOf(pad) }: Spot, analysis: GridAnalysis) {
  const chance = analysis.grid[card]?.[owner];
  if (!chance || !("deals" in analysis)) return undefined;
  const deals = BigInt(analysis.deals).toLocaleString("en-GB");
  return `It is ${placeName(pad, owner)} in ${percent(chance)} of the ${deals} deals that fit your notes.`;
}

export function WhySheet({ pad, spot, analysis, onClose }: Props) {
  const { value: why, error } = useAnswer({ pad, ...spot }, explain);
  const steps = why?.steps.map((step, index) => ({ ...step, number: index + 1 })) ?? [];
  const odds = share(pad, spot, analysis);
  return (
    <Sheet title={cardName(pad, spot.card)} onClose={onClose}>
      <p className={styles.verdict} role="status">
        {why?.verdict ?? error?.message ?? "Working it out…"}
      </p>
      {why && !why.proved && odds && <p>{odds}</p>}
      {steps.length > 0 && (
        <>
          <h3 className="eyebrow">{why?.proved ? "Because" : "Known so far"}</h3>
          <ol className={styles.steps}>
            {steps.map(({ number, text, depth }) => (
              <li key={number} style={{ marginLeft: 16 * depth }}>
                {text}
              </li>
            ))}
          </ol>
        </>
      )}
      {why && why.open.length > 0 && (
        <>
          <h3 className="eyebrow">Still open</h3>
          {why.open.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </>
      )}
    </Sheet>
  );
}
