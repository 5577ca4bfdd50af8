import clsx from "clsx";
import { Check } from "lucide-react";
import type { Face, Goal, Rolling } from "../../../generated/foxtrail";
import { faces, Picture } from "../art/pictures";
import { faceNames } from "../words";
import styles from "./Dice.module.css";

const matches = (face: Face | undefined, goal: Goal) =>
  face !== undefined && (face === "eye") === (goal === "suspects");

/** `before` is given while the dice tumble: the faces that they showed, of which the matches lie still. */
export function Dice({ roll, before }: { roll: Rolling; before?: Face[] }) {
  return (
    <div className={styles.dice}>
      {roll.dice.map((face, die) => {
        const tumbling = before && !matches(before[die], roll.goal);
        const held = matches(face, roll.goal);
        return (
          <span
            key={tumbling ? `${die} ${roll.rolls}` : die}
            className={clsx(styles.die, held && styles.held, tumbling && styles.tumbling)}
            role="img"
            aria-label={`${faceNames[face]}${held ? ", held" : ""}`}
          >
            <Picture of={faces[face]} />
            {held && <Check className={styles.tick} strokeWidth={5} />}
          </span>
        );
      })}
    </div>
  );
}
