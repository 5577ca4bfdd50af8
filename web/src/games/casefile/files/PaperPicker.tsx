import { Check, Eye, EyeOff } from "lucide-react";
import { useDeferredValue, useState } from "react";
import { IconButton } from "../../../kit/Button";
import { TextField } from "../../../kit/Fields";
import { curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { Rows } from "../Row";
import { DocumentRow } from "./DocumentRow";
import { type HeldCard, heldCards } from "./held";
import { Marked } from "./Marked";
import styles from "./PaperPicker.module.css";
import { search, termsOf } from "./search";

type Props = {
  /** By name. It is left out where a tap picks one paper and moves on. */
  chosen?: string[];
  /** No more may be chosen. */
  full?: boolean;
  onPick: (name: string) => void;
};

type OfferProps = Props & { card: HeldCard; excerpt?: string; terms: string[] };

function Offer({ card: { document, lines }, excerpt, terms, chosen, full, onPick }: OfferProps) {
  const [reading, setReading] = useState(false);
  const { name, title } = document.paper;
  const picked = chosen?.includes(name);
  return (
    <DocumentRow
      document={document}
      className={styles.offer}
      aria-pressed={picked}
      disabled={full && !picked}
      end={picked && <Check aria-hidden />}
      onClick={() => onPick(name)}
      beside={
        <>
          <IconButton
            icon={reading ? EyeOff : Eye}
            label={`Read ${curl(title)}`}
            aria-expanded={reading}
            onClick={() => setReading(!reading)}
          />
          {reading && (
            <div className={styles.text}>
              {lines.map((line, at) => (
                <p key={at}>
                  <Marked text={curl(line)} terms={terms} />
                </p>
              ))}
            </div>
          )}
        </>
      }
    >
      {excerpt && (
        <small>
          <Marked text={curl(excerpt)} terms={terms} />
        </small>
      )}
    </DocumentRow>
  );
}

/** This case's papers, with those that the team has bookmarked, pinned or noted first. */
export function PaperPicker(props: Props) {
  const context = useCasefile();
  const [query, setQuery] = useState("");
  const terms = termsOf(useDeferredValue(query));
  const cards = heldCards(context);
  const { bookmark, pin, note } = context.jottings;
  const keptIn = (kept: Map<string, { source?: string }>) => {
    const sources = new Set([...kept.values()].map(({ source }) => source));
    return ({ keys }: HeldCard) => keys.some((key) => sources.has(key));
  };
  const shelves: [string, (card: HeldCard) => boolean][] = [
    ["Bookmarked", keptIn(bookmark)],
    ["Pinned", keptIn(pin)],
    ["In your notes", keptIn(note)],
    ["Read, latest first", () => true],
  ];
  const entries = cards.map((item) => {
    const { lead = "", title } = item.document.paper;
    return { item, title: `${lead} ${title}`, lines: item.lines };
  });
  const groups: [string, { item: HeldCard; excerpt?: string }[]][] =
    terms.length > 0
      ? [["Found", search(entries, terms)]]
      : shelves.map(([heading], at) => [
          heading,
          entries.filter(({ item }) => shelves.findIndex(([, holds]) => holds(item)) === at),
        ]);
  return (
    <>
      <TextField
        label="Search your papers"
        hideLabel
        type="search"
        placeholder="Search your papers"
        maxLength={100}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      {groups.every(([, found]) => found.length === 0) && (
        <p className="muted" role="status">
          No paper of this case says that.
        </p>
      )}
      {groups.map(
        ([heading, found]) =>
          found.length > 0 && (
            <Rows key={heading} heading={heading}>
              {found.map(({ item, excerpt }) => (
                <Offer key={item.document.key} card={item} {...{ excerpt, terms }} {...props} />
              ))}
            </Rows>
          ),
      )}
    </>
  );
}
