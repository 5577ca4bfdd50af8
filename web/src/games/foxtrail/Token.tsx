import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { Thing } from "../../generated/foxtrail";
import { capitalised } from "../../kit/words";
import { ThingPicture, things } from "./art/things";
import styles from "./Token.module.css";
import { tell } from "./words";

type Props = { thing: Thing; worn?: boolean; className?: string };

/** A clue marker, `--token` wide: ticked if the thief has the thing, and crossed if not. */
export function Token({ thing, worn, className }: Props) {
  return (
    <span
      role="img"
      aria-label={worn === undefined ? capitalised(things[thing].phrase) : tell({ thing, worn })}
      className={clsx(styles.token, className)}
      data-worn={worn}
    >
      <ThingPicture thing={thing} />
      {worn !== undefined && <i>{worn ? <Check strokeWidth={5} /> : <X strokeWidth={5} />}</i>}
    </span>
  );
}
