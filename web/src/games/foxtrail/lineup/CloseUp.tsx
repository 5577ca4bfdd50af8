import { Undo2 } from "lucide-react";
import { useState } from "react";
import { Sheet } from "../../../kit/Sheet";
import { cottage, Picture } from "../art/pictures";
import { useFoxtrail } from "../context";
import { BigButton } from "../stage/BigButton";
import { HoldNet } from "../stage/HoldNet";
import { Token } from "../Token";
import theme from "../theme.module.css";
import { say, useSaying } from "../voice";
import { describe, nameAt } from "../words";
import styles from "./CloseUp.module.css";
import { Portrait } from "./Portrait";

const keepHolding = "Keep your finger on the net until the ring is full.";

/** One fox, large. The moves that could lose the game are made from here. */
export function CloseUp({ card }: { card: number }) {
  const { view, act, setAside } = useFoxtrail();
  const suspect = view.cards[card]?.suspect;
  const name = nameAt(view, card);
  const mayAccuse = view.question?.type === "to_choose";
  const mayClear = !view.to_clear && (mayAccuse || view.question?.type === "to_check");
  const close = () => setAside(undefined);
  const [tapped, setTapped] = useState(false);
  const explain = () => {
    setTapped(true);
    say(keepHolding);
  };
  useSaying(
    suspect && `${describe(suspect)}. ${mayAccuse ? "If this is the thief, press and hold the net." : ""}`,
  );
  if (!suspect) return null;
  return (
    <Sheet title={mayAccuse ? `Did ${name} take the cake?` : name} onClose={close} className={theme.book}>
      <div className={styles.closeUp}>
        <Portrait suspect={suspect} />
        <div className="stack">
          {suspect.outfit.map((thing) => (
            <Token
              key={thing}
              thing={thing}
              worn={view.markers.find((marker) => marker.thing === thing)?.worn}
            />
          ))}
        </div>
      </div>
      {mayAccuse && (
        <p className={styles.how} role="status">
          {tapped && keepHolding}
        </p>
      )}
      <div className={styles.choices}>
        <BigButton label="Go back" onClick={close}>
          <Undo2 aria-hidden />
        </BigButton>
        {mayClear && (
          <BigButton label="Send home" colour="green" onClick={() => act({ type: "clear", card })}>
            <Picture of={cottage} />
          </BigButton>
        )}
        {mayAccuse && (
          <HoldNet beckoning={tapped} onHeld={() => act({ type: "accuse", card })} onTooShort={explain} />
        )}
      </div>
    </Sheet>
  );
}
