import clsx from "clsx";
import { Lightbulb, QrCode } from "lucide-react";
import { useState } from "react";
import { Sheet } from "../../kit/Sheet";
import { counted } from "../../kit/words";
import { den, hidingPlace, map, Picture } from "./art/pictures";
import { Runaway } from "./art/Runaway";
import { useFoxtrail } from "./context";
import { HintSheet } from "./HintSheet";
import styles from "./Top.module.css";
import theme from "./theme.module.css";

export type Page = "wood" | "foxes";

/** The fox's way to its den, with a stone for each turn that can still be missed. */
function Chase() {
  const { view, scene, moment } = useFoxtrail();
  const { trail_length: length, options } = scene;
  const stones = Array.from(
    { length: Math.ceil(length / options.fox_speed) },
    (_, turn) => turn * options.fox_speed,
  );
  const at = (step: number) => ({ left: `${(100 * step) / length}%` });
  return (
    <div
      className={clsx(theme.panel, styles.chase)}
      role="img"
      aria-label={`The fox is ${counted(length - view.fox, "step")} from the den.`}
    >
      <div className={styles.track}>
        {stones.map((step) => step > view.fox && <i key={step} style={at(step)} />)}
        <span style={at(length)}>
          <Picture of={den} />
        </span>
        <span style={at(view.fox)}>
          <Runaway trotting={moment?.type === "fox_ran"} />
        </span>
      </div>
    </div>
  );
}

type Props = { className?: string; page: Page; onTurn: (page: Page) => void };

export function Top({ className, page, onTurn }: Props) {
  const { scene, seat, invitation } = useFoxtrail();
  const [sheet, setSheet] = useState<"hint" | "invitation">();
  const close = () => setSheet(undefined);
  const other = page === "wood" ? "foxes" : "wood";
  const tool = clsx(theme.panel, styles.tool);
  return (
    <div className={clsx(styles.top, className)}>
      <Chase />
      {seat !== undefined && scene.options.hints && !scene.options.memory && (
        <button type="button" className={tool} aria-label="Hint" onClick={() => setSheet("hint")}>
          <Lightbulb fill="var(--shine)" size={28} aria-hidden />
        </button>
      )}
      {invitation && (
        <button
          type="button"
          className={tool}
          aria-label="How to join"
          onClick={() => setSheet("invitation")}
        >
          <QrCode aria-hidden />
        </button>
      )}
      <button
        type="button"
        className={clsx(tool, styles.turn)}
        aria-label={`Show the ${other}`}
        onClick={() => onTurn(other)}
      >
        <Picture of={other === "wood" ? map : hidingPlace} />
      </button>
      {sheet === "hint" && <HintSheet onClose={close} />}
      {sheet === "invitation" && (
        <Sheet title="How to join" onClose={close}>
          {invitation}
        </Sheet>
      )}
    </div>
  );
}
