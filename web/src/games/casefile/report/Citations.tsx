import { Paperclip, X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { counted, curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { titleOf } from "../files/held";
import { PaperPicker } from "../files/PaperPicker";
import styles from "./Report.module.css";

type Props = {
  ask: string;
  most: number;
  cites: string[];
  frozen: boolean;
  onChange: (cites: string[]) => void;
};

export function Citations({ ask, most, cites, frozen, onChange }: Props) {
  const context = useCasefile();
  const [picking, setPicking] = useState(false);
  const toggle = (name: string) =>
    onChange(cites.includes(name) ? cites.filter((other) => other !== name) : [...cites, name]);
  return (
    <div className={styles.citations}>
      <ul aria-label="Papers cited">
        {cites.map((name) => (
          <li key={name}>
            <Paperclip size={16} aria-hidden /> <span>{titleOf(context, name)}</span>
            {!frozen && (
              <IconButton
                icon={X}
                label={`Do not cite ${titleOf(context, name)}`}
                onClick={() => toggle(name)}
              />
            )}
          </li>
        ))}
      </ul>
      {/* Two people may each add a last paper at once. */}
      {cites.length > most && <p role="alert">That is more than {counted(most, "paper")}. Take one off.</p>}
      {!frozen && (
        <Button icon={Paperclip} onClick={() => setPicking(true)}>
          {cites.length === 0
            ? `Cite up to ${counted(most, "paper")}`
            : `Change papers (${cites.length} of ${most})`}
        </Button>
      )}
      {picking && !frozen && (
        <Sheet
          title="Cite your proof"
          onClose={() => setPicking(false)}
          actions={
            <Button tone="primary" onClick={() => setPicking(false)}>
              Done, with {cites.length} of {most}
            </Button>
          }
        >
          <p className="muted">{curl(ask)} Pick the papers that together leave no other answer.</p>
          <PaperPicker chosen={cites} full={cites.length >= most} onPick={toggle} />
        </Sheet>
      )}
    </div>
  );
}
