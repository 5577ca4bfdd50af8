import { TriangleAlert, WifiOff } from "lucide-react";
import type { Clash, Pad } from "../generated/assistant";
import { Button } from "../kit/Button";
import { Unreachable } from "../transport/call";
import styles from "./GameInProgress.module.css";
import { suspectsSizes } from "./pad";
import { setup } from "./store";
import { clashSentence } from "./words";

type Props = { pad: Pad; clash?: Clash; error?: Error; onRepair?: () => void };

/** Says why there are no odds. */
export function ProblemBanner({ pad, clash, error, onRepair }: Props) {
  if (error instanceof Unreachable) {
    return (
      <div role="alert" className={styles.trouble}>
        <WifiOff aria-hidden />
        <p>
          <b>The server cannot be reached.</b> Carry on entering turns, and the odds will return by
          themselves.
        </p>
      </div>
    );
  }
  if (!clash && !error) return null;
  return (
    <div role="alert" className={styles.trouble}>
      <TriangleAlert aria-hidden />
      <p>
        <b>{clash ? clashSentence(clash) : error?.message}</b>{" "}
        {clash && onRepair && suspectsSizes(pad, clash)
          ? "A wrong hand size would explain it."
          : clash?.more && "There is another mistake too."}
      </p>
      {clash && onRepair && clash.turns.length > 0 ? (
        <Button tone="primary" onClick={onRepair}>
          Repair
        </Button>
      ) : (
        <Button onClick={() => setup.set(pad)}>Check the deal</Button>
      )}
    </div>
  );
}
