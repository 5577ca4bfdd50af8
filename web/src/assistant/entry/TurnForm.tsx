import { useRef } from "react";
import type { Pad } from "../../generated/assistant";
import { Choice } from "../../kit/Fields";
import { capitalised } from "../../kit/words";
import { CardPicker } from "../CardPicker";
import { cardName, nextPlayer, numbered, ownerName, ownersOf } from "../pad";
import { Tile, Tiles } from "../Tiles";
import { type Draft, withCard, withPlayer, withType } from "./draft";
import styles from "./Entry.module.css";
import { type FormProps, Replies } from "./Replies";

const types = [
  { type: "guess", label: "A guess", legend: "Who guessed" },
  { type: "wrong_accusation", label: "A wrong accusation", legend: "Who accused" },
  { type: "fact", label: "Has or lacks a card", legend: "Whose cards" },
] as const;

type Props = { pad: Pad; draft: Draft; onChange: (draft: Draft) => void };

export function TypeSelect({ pad, draft, onChange }: Props) {
  const choose = (index: number) =>
    onChange(withType(pad, draft, types[index]?.type ?? "guess", nextPlayer(pad)));
  return (
    <select
      className={styles.select}
      aria-label="What happened"
      value={draft.type}
      onChange={({ target }) => choose(target.selectedIndex)}
    >
      {types.map(({ type, label }) => (
        <option key={type} value={type}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function TurnForm({ pad, draft, onChange, onPick, quick }: FormProps) {
  const prompt = useRef<HTMLHeadingElement>(null);
  const category = numbered(pad)[draft.step];
  const isFact = draft.type === "fact";
  const owners = isFact ? ownersOf(pad) : [...pad.players.keys()];
  // The button that was pressed is about to go, so the keyboard moves to the next question.
  const pick = (next: Draft) => {
    prompt.current?.focus({ preventScroll: true });
    onPick(next);
  };
  const whoShowed = draft.shows ? "Tap everyone who showed a card" : "Who showed a card?";
  const question = isFact ? "Which card?" : category ? capitalised(category.name) : whoShowed;

  return (
    <>
      <Choice
        legend={types.find(({ type }) => type === draft.type)?.legend ?? ""}
        className={styles.chips}
        options={owners.map((value) => ({ value, label: ownerName(pad, value) }))}
        value={draft.by}
        onChange={(by) => onChange(withPlayer(draft, by))}
      />
      {isFact ? (
        <Choice
          legend="What you know"
          className={styles.chips}
          options={["Has", "Lacks"].map((value) => ({ value, label: value }))}
          value={draft.fact.held ? "Has" : "Lacks"}
          onChange={(value) => onChange({ ...draft, fact: { ...draft.fact, held: value === "Has" } })}
        />
      ) : (
        <Slots pad={pad} draft={draft} onChange={onChange} />
      )}
      <h3 ref={prompt} tabIndex={-1} className="eyebrow" aria-live="polite">
        {question}
      </h3>
      {isFact && (
        <CardPicker
          pad={pad}
          chosen={draft.fact.card === undefined ? [] : [draft.fact.card]}
          onPick={(card) => pick({ ...draft, fact: { ...draft.fact, card } })}
        />
      )}
      {!isFact && (
        <div className={styles.step}>
          {category ? (
            <Tiles label={question}>
              {category.cards.map(({ card, name }) => (
                <Tile
                  key={card}
                  chosen={draft.cards.includes(card)}
                  onClick={() => pick(withCard(draft, card))}
                >
                  {name}
                </Tile>
              ))}
            </Tiles>
          ) : (
            <Replies pad={pad} draft={draft} onChange={onChange} onPick={pick} quick={quick} />
          )}
        </div>
      )}
    </>
  );
}

/** The cards named so far. Tapping one asks for it again. */
function Slots({ pad, draft, onChange }: Props) {
  return (
    <div className={styles.slots}>
      {pad.categories.map(({ name }, step) => {
        const card = draft.cards[step];
        const chosen = card === undefined ? undefined : cardName(pad, card);
        return (
          <button
            key={name}
            type="button"
            className={chosen && styles.filled}
            aria-label={`${capitalised(name)}: ${chosen ?? "not chosen"}`}
            aria-current={step === draft.step}
            onClick={() => onChange({ ...draft, step })}
          >
            {chosen ?? capitalised(name)}
          </button>
        );
      })}
    </div>
  );
}
