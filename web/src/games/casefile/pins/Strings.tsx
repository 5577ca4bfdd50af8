import { Scissors } from "lucide-react";
import { IconButton } from "../../../kit/Button";
import { TextField } from "../../../kit/Fields";
import { useCasefile } from "../context";
import { oneLine } from "../notes/jottings";
import type { Ties } from "./editing";
import styles from "./Pins.module.css";

type Props = { id: string; ties: Ties; onChange: (ties: Ties) => void };

export function Strings({ id, ties, onChange }: Props) {
  const { pin: pins } = useCasefile().jottings;
  const loose = [...pins].filter(([other]) => other !== id && !Object.hasOwn(ties, other));
  const cut = (other: string) => {
    const { [other]: _label, ...rest } = ties;
    onChange(rest);
  };
  return (
    <>
      {Object.entries(ties).map(([other, label]) => (
        <div key={other} className={styles.tie}>
          <TextField
            label={`String to ${pins.get(other)?.text ?? "a pin that has gone"}`}
            placeholder="What links them?"
            maxLength={40}
            value={oneLine(label)}
            onChange={(event) => onChange({ ...ties, [other]: event.target.value })}
          />
          <IconButton icon={Scissors} label="Cut this string" onClick={() => cut(other)} />
        </div>
      ))}
      {loose.length > 0 && (
        <select
          className={styles.select}
          aria-label="Tie a string to"
          value=""
          onChange={(event) => onChange({ ...ties, [event.target.value]: "" })}
        >
          <option value="">Tie a string to…</option>
          {loose.map(([other, { text }]) => (
            <option key={other} value={other}>
              {text}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
