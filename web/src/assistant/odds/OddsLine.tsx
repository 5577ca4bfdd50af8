import clsx from "clsx";
import { Check } from "lucide-react";
import type { Pad } from "../../generated/assistant";
import grid from "../../kit/CardGrid.module.css";
import { percent } from "../../kit/words";
import { cardName, envelopeOf, ownerName } from "../pad";
import type { Spot } from "./WhySheet";

type Chance = number | null;

function spoken(chance: Chance) {
  if (chance === null) return "possible";
  return chance === 1 ? "yes" : chance === 0 ? "no" : percent(chance);
}

function shown(chance: Chance) {
  if (chance === null) return "?";
  return chance === 1 ? (
    <Check size={18} strokeWidth={3} aria-hidden />
  ) : chance === 0 ? (
    "·"
  ) : (
    percent(chance)
  );
}

type Props = { pad: Pad; card: number; owners: number[]; chances: Chance[]; onAsk: (spot: Spot) => void };

/** One card, and its chance of being with each owner. */
export function OddsLine({ pad, card, owners, chances, onAsk }: Props) {
  const name = cardName(pad, card);
  const inEnvelope = chances[envelopeOf(pad)];
  const proved = inEnvelope === 1 ? grid.solution : grid.holds;
  const inSight = pad.face_up.includes(card) ? "face up" : pad.hand.includes(card) && "in your hand";
  const square = (owner: number) => {
    const chance = chances[owner] ?? null;
    return (
      <td
        key={owner}
        className={clsx(chance === 1 && proved, chance === 0 && grid.lacks)}
        style={chance && chance < 1 ? { background: `rgb(226 168 44 / ${chance * 0.7})` } : undefined}
      >
        <button
          type="button"
          aria-label={`${name}, ${ownerName(pad, owner)}: ${spoken(chance)}`}
          onClick={() => onAsk({ card, owner })}
        >
          {shown(chance)}
        </button>
      </td>
    );
  };
  return (
    <tr>
      <th
        scope="row"
        className={clsx(grid.name, inEnvelope === 1 && grid.solution, inEnvelope === 0 && grid.cleared)}
      >
        <button type="button" aria-label={`Where is ${name}?`} onClick={() => onAsk({ card })}>
          {name}
        </button>
      </th>
      {inSight ? (
        <td colSpan={owners.length} className={grid.lacks}>
          {inSight}
        </td>
      ) : (
        owners.map(square)
      )}
    </tr>
  );
}
