import clsx from "clsx";
import { Mail } from "lucide-react";
import { type CSSProperties, useState } from "react";
import type { Pad } from "../../generated/assistant";
import grid from "../../kit/CardGrid.module.css";
import { Panel } from "../Panel";
import { envelopeOf, numbered, ownerName, ownersOf } from "../pad";
import type { GridAnalysis } from "../useAnalysis";
import { columnName } from "../words";
import styles from "./OddsGrid.module.css";
import { OddsLine } from "./OddsLine";
import { type Spot, WhySheet } from "./WhySheet";

type Props = { pad: Pad; analysis: GridAnalysis; stale: boolean };

export function OddsGrid({ pad, analysis, stale }: Props) {
  const [spot, setSpot] = useState<Spot>();
  const envelope = envelopeOf(pad);
  // The envelope comes first, so that it stays in view at a large table. Your own hand needs no column.
  const owners = [envelope, ...ownersOf(pad).filter((owner) => owner !== envelope && owner !== pad.me)];
  return (
    <Panel
      title="Odds"
      aside={<span className="muted">Tap a square for the reason</span>}
      stale={stale}
      className="paper"
    >
      {analysis.type === "uncounted" && <p>{analysis.reason} Here is what can be proved so far.</p>}
      <div className={clsx(grid.scroller, styles.bleed)}>
        <table
          className={clsx(grid.grid, styles.grid)}
          style={{ "--columns": owners.length } as CSSProperties}
        >
          {numbered(pad).map((category) => (
            <tbody key={category.name}>
              <tr className={styles.heads}>
                <th scope="col" className={grid.name}>
                  {category.name}
                </th>
                {owners.map((owner) => (
                  <th key={owner} scope="col" title={ownerName(pad, owner)}>
                    {owner === envelope ? (
                      <Mail size={16} role="img" aria-label="Envelope" />
                    ) : (
                      columnName(pad, owner)
                    )}
                  </th>
                ))}
              </tr>
              {category.cards.map(({ card }) => (
                <OddsLine
                  key={card}
                  {...{ pad, card, owners }}
                  chances={analysis.grid[card] ?? []}
                  onAsk={setSpot}
                />
              ))}
            </tbody>
          ))}
        </table>
      </div>
      {spot && <WhySheet pad={pad} spot={spot} analysis={analysis} onClose={() => setSpot(undefined)} />}
    </Panel>
  );
}
