import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { Thing } from "../../generated/foxtrail";
import { capitalised } from "../../kit/words";
import { ThingPicture, things } from "./art/things";
import styles from "./Token.module.css";
import { tell } from "./words";

type Props = { thing: Thing; worn?: boolean; asked?: boolean; className?: string };

/** A clue marker, `--token` wide: ticked if the thief has the thing, and crossed if not. One that was `asked`
 * about, but whose answer is not on show, has a question mark. */
export function Token({ thing, worn, asked, className }: Props) {
  const { phrase } = things[thing];
  const open = asked && worn === undefined;
  const unanswered = open ? `Does the thief have ${phrase}?` : capitalised(phrase);
  return (
    <span
      role="img"
      aria-label={worn === undefined ? unanswered : tell({ thing, worn })}
      className={clsx(styles.token, open && styles.open, className)}
      data-worn={worn}
    >
      <ThingPicture thing={thing} />
      {worn !== undefined && <i>{worn ? <Check strokeWidth={5} /> : <X strokeWidth={5} />}</i>}
      {open && <i>?</i>}
    </span>
  );
}
