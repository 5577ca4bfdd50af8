import clsx from "clsx";
import { ArrowLeft, ChevronsDown, Plus, X } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useMemo, useRef, useState } from "react";
import { IconButton } from "../../../kit/Button";
import { useMedia } from "../../../kit/hooks";
import { play } from "../../../kit/sound";
import { nameOf } from "../agents";
import { useWhispers } from "../context";
import { Portrait } from "../Portrait";
import { piecesOf, setOf } from "../wording";
import type { Draft, Move } from "./draft";
import { keepFocus } from "./keepFocus";
import { offersFor } from "./offers";
import styles from "./Pad.module.css";

type Props = { draft: Draft; sources: number[]; onMove: (move: Move) => void };
type PadProps = Props & { onFold?: () => void };

function Whose({ draft, sources, onMove, onFold }: PadProps) {
  return (
    <fieldset className={styles.whose} aria-label="Whose clue">
      {sources.map((whose) => (
        <button
          key={whose}
          type="button"
          aria-pressed={whose === draft.whose}
          onClick={() => onMove({ type: "whose", whose })}
        >
          <Portrait seat={whose} size={30} />
          {nameOf(whose)}’s
        </button>
      ))}
      {onFold && (
        <button type="button" aria-label={`Show all ${draft.statements.length} clues`} onClick={onFold}>
          <ChevronsDown size={18} aria-hidden /> All {draft.statements.length}
        </button>
      )}
    </fieldset>
  );
}

/** What stands in the pad's place while a phone's whole screen shows the clues so far. */
export function FoldedPad({ sources, onMove }: Omit<Props, "draft">) {
  return (
    <section className={clsx(styles.pad, styles.folded)} aria-label="Add a clue">
      <div className={styles.whose}>
        {sources.map((whose) => (
          <button key={whose} type="button" onClick={() => onMove({ type: "whose", whose })}>
            <Plus size={18} aria-hidden />
            {nameOf(whose)}’s
          </button>
        ))}
      </div>
    </section>
  );
}

/** The sentence in hand. Any of its blanks can be opened again. */
function Line({ draft: { hand, correcting }, onMove }: Omit<Props, "sources">) {
  const { language } = useWhispers().scene;
  if (!hand && correcting === undefined) return null;
  return (
    <div className={styles.line}>
      {hand && (
        <IconButton
          icon={ArrowLeft}
          label="Another sentence"
          onClick={() => onMove({ type: "another_sentence" })}
        />
      )}
      <p>
        {!hand && " Choose a sentence to take its place."}
        {hand &&
          piecesOf(language, hand).map(({ text, blank, empty }, at) =>
            blank === undefined ? (
              text
            ) : (
              <button
                key={at}
                type="button"
                aria-label={`Blank ${blank + 1}: ${text}`}
                aria-pressed={blank === hand.blank}
                data-empty={empty}
                onClick={() => onMove({ type: "blank", blank })}
              >
                {text}
              </button>
            ),
          )}
      </p>
      {correcting !== undefined && (
        <IconButton icon={X} label="Leave it as it was" onClick={() => onMove({ type: "cancel" })} />
      )}
    </div>
  );
}

/** The keyboard of a whisper: whose clue, then a sentence, then its words, by tap or by type-ahead. */
export function Pad({ draft, sources, onMove, onFold }: PadProps) {
  const { language } = useWhispers().scene;
  const [typed, setTyped] = useState("");
  const [arrowedTo, setArrowedTo] = useState<number>();
  const hasMouse = useMedia("(pointer: fine)");
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const { hand } = draft;
  const offers = useMemo(() => offersFor(language, draft, typed), [language, draft, typed]);
  const marked = arrowedTo ?? (typed.trim() ? 0 : undefined);
  const wanted = hand ? setOf(language, hand.sentence, hand.blank)?.name : "sentence";

  const retype = (text: string) => {
    setTyped(text);
    setArrowedTo(undefined);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: a statement that is opened for correction starts afresh
  useEffect(() => {
    retype("");
    if (hasMouse) field.current?.focus();
  }, [hand, draft.statements]);
  useEffect(() => {
    document.getElementById(`${id}-${marked}`)?.scrollIntoView({ block: "nearest" });
  }, [id, marked]);

  const take = (move: Move) => {
    play("key");
    onMove(move);
  };
  const type = (text: string) => {
    const [, initials, rest = ""] = text.match(/^\s*(\p{L}+):\s*(.*)/u) ?? [];
    const whose = sources.find(
      (source) => initials && nameOf(source).toLowerCase().startsWith(initials.toLowerCase()),
    );
    if (whose !== undefined) onMove({ type: "whose", whose });
    retype(whose === undefined ? text : rest);
  };
  const press = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const offer = offers[marked ?? -1];
    if (step && offers.length > 0)
      setArrowedTo(((marked ?? Math.min(0, -step)) + step + offers.length) % offers.length);
    else if (event.key === "Enter" && offer && !event.nativeEvent.isComposing) take(offer.move);
    else if (event.key === "Escape") typed ? retype("") : onMove({ type: "cancel" });
    else return;
    event.preventDefault();
  };

  return (
    <section className={styles.pad} aria-label="Add a clue" onMouseDown={keepFocus}>
      <Whose {...{ draft, sources, onMove, onFold }} />
      <Line {...{ draft, onMove }} />
      <input
        ref={field}
        className={clsx(styles.field, hand && styles.narrowing)}
        role="combobox"
        aria-label={`Type a few letters of the ${wanted}`}
        aria-expanded={offers.length > 0}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={offers[marked ?? -1] && `${id}-${marked}`}
        placeholder={hand ? `Which ${wanted}?` : "Tap a sentence, or type a few letters"}
        maxLength={160}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="enter"
        value={typed}
        onChange={(event) => type(event.target.value)}
        onKeyDown={press}
      />
      <div
        key={`${hand?.sentence} ${hand?.blank} ${typed}`}
        id={id}
        className={clsx(styles.keys, hand && styles.words)}
        role="listbox"
        aria-label={`Which ${wanted}?`}
        hidden={offers.length === 0}
      >
        {offers.map(({ pieces, move }, at) => (
          <button
            key={at}
            id={`${id}-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === marked}
            onClick={() => take(move)}
          >
            {pieces.map(({ text, blank, empty }, at) =>
              blank === undefined ? text : empty ? <i key={at}>{text}</i> : <b key={at}>{text}</b>,
            )}
          </button>
        ))}
      </div>
      {offers.length === 0 && (
        <p className={styles.nothing} role="status">
          No {wanted} fits. Try fewer letters, in the order of the sentence.
        </p>
      )}
    </section>
  );
}
