import clsx from "clsx";
import { Check, Mail } from "lucide-react";
import { useState } from "react";
import type { Odds, Pad, Uncounted } from "../../generated/assistant";
import { Panel } from "../Panel";
import { envelopeOf, numbered, ownerName } from "../pad";
import { columnName, percent } from "../words";
import styles from "./OddsGrid.module.css";
import { type Spot, WhySheet } from "./WhySheet";

type Chance = number | null;

function spoken(chance: Chance) {
  if (chance === null) return "possible";
  return chance === 1 ? "yes" : chance === 0 ? "no" : percent(chance);
}

function Cell({ label, chance, onClick }: { label: string; chance: Chance; onClick: () => void }) {
  const open = chance !== null && chance > 0 && chance < 1;
  return (
    <td
      className={clsx(chance === 1 && styles.holds, chance === 0 && styles.lacks)}
      style={open ? { background: `rgb(226 168 44 / ${chance * 0.7})` } : undefined}
    >
      <button type="button" aria-label={`${label}: ${spoken(chance)}`} onClick={onClick}>
        {chance === 1 ? (
          <Check size={18} strokeWidth={3} aria-hidden />
        ) : open ? (
          percent(chance)
        ) : chance === 0 ? (
          "·"
        ) : (
          "?"
        )}
      </button>
    </td>
  );
}

type Props = { pad: Pad; analysis: Odds | Uncounted; stale: boolean };

export function OddsGrid({ pad, analysis, stale }: Props) {
  const [spot, setSpot] = useState<Spot>();
  const envelope = envelopeOf(pad);
  // The envelope comes first, so that it stays in view at a large table.
  const owners = [envelope, ...pad.players.keys()];
  return (
    <Panel
      title="Odds"
      aside={<span className="muted">Tap a square for the reason</span>}
      stale={stale}
      className="paper"
    >
      {"reason" in analysis && <p>{analysis.reason} Here is what can be proved so far.</p>}
      <div className={styles.scroller}>
        <table className={styles.grid} style={{ minWidth: 92 + 34 * owners.length }}>
          {numbered(pad).map((category) => (
            <tbody key={category.name}>
              <tr className={styles.heads}>
                <th scope="col" className={styles.card}>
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
              {category.cards.map(({ card, name }) => {
                const row = analysis.grid[card] ?? [];
                return (
                  <tr
                    key={card}
                    className={clsx(
                      row[envelope] === 1 && styles.solution,
                      row[envelope] === 0 && styles.cleared,
                    )}
                  >
                    <th scope="row" className={styles.card}>
                      <button
                        type="button"
                        aria-label={`Where is ${name}?`}
                        onClick={() => setSpot({ card })}
                      >
                        {name}
                      </button>
                    </th>
                    {pad.face_up.includes(card) ? (
                      <td colSpan={owners.length} className={styles.lacks}>
                        face up
                      </td>
                    ) : (
                      owners.map((owner) => (
                        <Cell
                          key={owner}
                          label={`${name}, ${ownerName(pad, owner)}`}
                          chance={row[owner] ?? null}
                          onClick={() => setSpot({ card, owner })}
                        />
                      ))
                    )}
                  </tr>
                );
              })}
            </tbody>
          ))}
        </table>
      </div>
      {spot && <WhySheet pad={pad} spot={spot} analysis={analysis} onClose={() => setSpot(undefined)} />}
    </Panel>
  );
}
