import { Bookmark, Heading, Undo2 } from "lucide-react";
import { useState } from "react";
import type { CardSet, Category } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Toggle } from "../../kit/Fields";
import { useSignal } from "../../kit/signal";
import { listOf } from "../../kit/words";
import { check, fetchSets, readCards } from "../api";
import { Arranger } from "../cards/Arranger";
import { headedByFirstCards, listText } from "../cards/arranging";
import { ListSheet } from "../cards/ListSheet";
import { YourLists } from "../cards/YourLists";
import { arranged, cardList, pickCards } from "../store";
import { useAnswer } from "../useAnswer";
import { blankPad, dealt, finished } from "./dealing";
import styles from "./Setup.module.css";
import { Step } from "./Step";

const example = "Suspects: Heron, Otter, Stoat\nWeapons: Net, Oar, Rope\nRooms: Ford, Lock, Mill, Weir";

const read = async (text: string, signal: AbortSignal) => (text.trim() ? readCards(text, signal) : undefined);

/** The names must do for a game, so this tries them in one. */
async function isPlayable(categories: Category[], signal: AbortSignal) {
  if (categories.length === 0) return false;
  if (categories.length === 1)
    throw new Error("A game needs two kinds of card or more. Tap the card with which the next kind starts.");
  return check(finished(dealt({ ...blankPad, me: undefined, categories }, false)), signal);
}

const textOf = (set: CardSet, extras: boolean) =>
  listText([...set.categories, ...(extras ? set.extras : [])]);

function setText(text: string, categories: Category[] | null = null) {
  cardList.set(text);
  arranged.set(categories);
}

type Props = { first: Category[]; onBack?: () => void; onDone: (categories: Category[]) => void };

export function CardsStep({ first, onBack, onDone }: Props) {
  const typed = useSignal(cardList);
  const settled = useSignal(arranged) ?? (typed === null ? first : null);
  const text = typed ?? listText(first);
  const reading = useAnswer(settled ? "" : text, read);
  const list = settled ? undefined : (reading.value ?? reading.earlier);
  const current = settled ?? reading.value?.categories;
  const categories = current ?? list?.categories ?? [];
  const playable = useAnswer(current ?? [], isPlayable);
  const error = reading.error ?? playable.error;
  const [before, setBefore] = useState<{ text: string; settled: Category[] | null; until: string }>();
  const [saving, setSaving] = useState(false);
  const sets = useAnswer(null, (_none, signal) => fetchSets(signal)).value ?? [];
  const picked = sets.find((set) => text === textOf(set, false) || text === textOf(set, true));

  const correct = (corrected: Category[]) => {
    if (!current) return;
    setBefore({ text, settled, until: listText(corrected) });
    pickCards(corrected);
  };

  // A set that has just been picked must not be pushed out of sight by its own cards.
  const setsFirst = picked !== undefined || text === "";
  const ourSets = (
    <>
      <h3 className="eyebrow">Or pick one of our sets</h3>
      <div className="row">
        {sets.map((set) => (
          <Button key={set.title} aria-pressed={set === picked} onClick={() => setText(textOf(set, false))}>
            {set.title}
          </Button>
        ))}
      </div>
      {picked && picked.extras.length > 0 && (
        <Toggle
          label={`With ${listOf(picked.extras.map(({ name }) => name))}`}
          checked={text === textOf(picked, true)}
          onChange={(extras) => setText(textOf(picked, extras))}
        />
      )}
    </>
  );

  return (
    <Step
      title="What is in your box?"
      about="Type or paste the names on its cards."
      onBack={onBack}
      verb="Next"
      onNext={playable.value ? () => onDone(categories) : undefined}
    >
      <YourLists current={categories} />
      <textarea
        className={styles.list}
        aria-label="Card names"
        placeholder={example}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {setsFirst && ourSets}
      <div role="status">
        {error && <p className={styles.wrong}>{error.message}</p>}
        {[...new Set(list?.remarks)].map((remark) => (
          <p key={remark} className="muted">
            {remark}
          </p>
        ))}
        {categories.length > 0 && (
          <p>
            <b>Is this right?</b> If not, hold and drag a card, or tap it.
          </p>
        )}
      </div>
      {list && !list.headed && categories.length > 1 && (
        <Button icon={Heading} onClick={() => correct(headedByFirstCards(categories))}>
          Make each first card a heading
        </Button>
      )}
      {categories.length > 0 && <Arranger categories={categories} onChange={correct} />}
      <div className={styles.listActions}>
        {before?.until === text && before.text !== text && (
          <Button icon={Undo2} onClick={() => setText(before.text, before.settled)}>
            Undo
          </Button>
        )}
        {categories.length > 0 && (
          <Button icon={Bookmark} disabled={!playable.value} onClick={() => setSaving(true)}>
            Save or share
          </Button>
        )}
      </div>
      {!setsFirst && ourSets}
      {saving && <ListSheet categories={categories} onClose={() => setSaving(false)} />}
    </Step>
  );
}
