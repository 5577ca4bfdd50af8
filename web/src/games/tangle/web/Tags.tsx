import clsx from "clsx";
import type { Chain } from "../../../generated/tangle";
import { useWide } from "../../../kit/hooks";
import { KindIcon } from "../art/Marks";
import { ValueIcon } from "../art/ValueIcon";
import { demandEntry, kindEntry } from "../cards";
import { useTangle } from "../context";
import { chainText, strandOf } from "./chains";
import styles from "./Tags.module.css";

export function Letter({ chain }: { chain: number }) {
  const { letter, colour } = strandOf(chain);
  return (
    <b className={styles.letter} style={{ background: colour }}>
      {letter}
    </b>
  );
}

/** `was` is what the chain says before the change that is being previewed. */
type TagProps = { chain: Chain; index: number; was: Chain | undefined; onTap: () => void };

/** In letters, on the narrowest phone: what fits on one line of a tag, and on three in small type. */
const longestLine = 10;
const longestRule = 30;

function Tag({ chain, index, was, onTap }: TagProps) {
  const { scene } = useTangle();
  const wide = useWide();
  const text = chainText(chain);
  const changed = was && chainText(was) !== text;
  const only = chain.routes.length === 1 ? chain.routes[0] : undefined;
  const value = only?.rule?.values.length === 1 && !only.rule.negated ? only.rule.values[0] : undefined;
  const powers = [...new Set(chain.routes.flatMap((route) => route.powers))].map((kind) =>
    kindEntry(scene, kind),
  );
  const caption = changed ? "would be" : demandEntry(scene, only?.demand ?? chain.demand).name;
  const shown =
    text.length > longestRule * (wide ? 2 : 1)
      ? only
        ? "tap to read"
        : `${chain.routes.length} routes`
      : text;
  const crowded = Math.max(caption.length, shown.length) > longestLine;
  return (
    <button type="button" className={clsx(styles.tag, changed && styles.changed)} onClick={onTap}>
      <Letter chain={index} />
      <span className={styles.words}>
        <small className={clsx(crowded && styles.spare)}>{caption}</small>{" "}
        <b className={clsx(crowded && styles.long)}>{shown}</b>
      </span>
      {value && <ValueIcon value={value} />}
      <span className={styles.powers}>
        {powers.map((entry) => (
          <span key={entry.kind} role="img" aria-label={entry.name}>
            <KindIcon entry={entry} size={24} />
          </span>
        ))}
      </span>
    </button>
  );
}

type Props = {
  chains: Chain[];
  before?: Chain[];
  className?: string;
  beside: boolean;
  onTap: (chain: number) => void;
};

/** The three rules, as luggage tags. If `beside`, a short phone has them in a column. */
export function Tags({ chains, before, className, beside, onTap }: Props) {
  return (
    <ul
      className={clsx(styles.tags, beside && styles.beside, className)}
      aria-label="The rules of the three chains"
    >
      {chains.map((chain, index) => (
        <li key={index}>
          <Tag {...{ chain, index }} was={before?.[index]} onTap={() => onTap(index)} />
        </li>
      ))}
    </ul>
  );
}
