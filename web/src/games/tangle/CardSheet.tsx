import type { KindEntry } from "../../generated/tangle";
import { Sheet } from "../../kit/Sheet";
import { capitalised } from "../../kit/words";
import { KindIcon } from "./art/Marks";
import { ValueIcon } from "./art/ValueIcon";
import { Card } from "./Card";
import { cardName, demandEntry, faceOf, kindOf, valueName } from "./cards";
import { useTangle } from "./context";
import parts from "./parts.module.css";

export function KindLine({ entry }: { entry: KindEntry }) {
  return (
    <div className={parts.entry}>
      <KindIcon entry={entry} />
      <p>
        <b>{entry.name}.</b> {entry.text}
      </p>
    </div>
  );
}

export function CardSheet({ card, note, onClose }: { card: number; note?: string; onClose: () => void }) {
  const { scene } = useTangle();
  const { values, becomes } = faceOf(scene, card);
  return (
    <Sheet title={capitalised(cardName(scene, card))} onClose={onClose}>
      <div className={parts.entry}>
        <Card card={card} size={140} />
        {values.length === 0 ? (
          <p>
            A thing has no height, clothes or accessory. It gives no rule, and whoever holds it may change any
            card.
          </p>
        ) : (
          <ul>
            {values.map((value) => (
              <li key={value} className={parts.entry}>
                <ValueIcon value={value} size={44} /> {capitalised(valueName(scene, value))}
              </li>
            ))}
          </ul>
        )}
      </div>
      <KindLine entry={kindOf(scene, card)} />
      {becomes && (
        <p>
          This one asks for <b>{demandEntry(scene, becomes).name.toLowerCase()}</b>.
        </p>
      )}
      {note && <p className={parts.warning}>{note}</p>}
    </Sheet>
  );
}
