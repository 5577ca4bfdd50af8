import type { Pad } from "../../generated/assistant";
import { Toggle } from "../../kit/Fields";
import entry from "../entry/Entry.module.css";
import { cardsOutsideEnvelope, withFaceDown } from "./dealing";
import styles from "./Setup.module.css";

/** The rules in which boxes differ. */
export function Edition({ pad, onChange }: { pad: Pad; onChange: (pad: Pad) => void }) {
  const most = Math.max(cardsOutsideEnvelope(pad.categories) - pad.players.length, pad.face_down ?? 0);
  const counts = Array.from({ length: most + 1 }, (_, count) => count);
  return (
    <>
      <h3 className="eyebrow">Your edition</h3>
      <Toggle
        label="Everyone who can shows a card"
        about="Otherwise asking stops at the first card"
        checked={pad.everyone_shows === true}
        onChange={(on) => onChange({ ...pad, everyone_shows: on || undefined })}
      />
      <label className={styles.faceDown}>
        <span>
          Face-down cards
          <small className="muted">Dealt to nobody, as in games for two</small>
        </span>
        <select
          className={entry.select}
          value={pad.face_down ?? 0}
          onChange={({ target }) => onChange(withFaceDown(pad, Number(target.value)))}
        >
          {counts.map((count) => (
            <option key={count} value={count}>
              {count || "None"}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
