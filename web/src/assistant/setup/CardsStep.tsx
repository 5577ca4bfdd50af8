import type { CardList, CardSet, Category } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Toggle } from "../../kit/Fields";
import { useSignal } from "../../kit/signal";
import { listOf } from "../../kit/words";
import { fetchSets, readCards } from "../api";
import { cardList } from "../store";
import { useAnswer } from "../useAnswer";
import { listText } from "./dealing";
import styles from "./Setup.module.css";
import { Step } from "./Step";

const example = "Suspects: Heron, Otter, Stoat\nWeapons: Net, Oar, Rope\nRooms: Ford, Lock, Mill, Weir";

const read = async (text: string, signal: AbortSignal): Promise<CardList | undefined> =>
  text.trim() ? readCards(text, signal) : undefined;
const textOf = (set: CardSet, extras: boolean) =>
  listText([...set.categories, ...(extras ? set.extras : [])]);

type Props = { first: Category[]; onBack?: () => void; onDone: (categories: Category[]) => void };

export function CardsStep({ first, onBack, onDone }: Props) {
  const text = useSignal(cardList) ?? listText(first);
  const setText = cardList.set;
  const sets = useAnswer(null, (_none, signal) => fetchSets(signal)).value ?? [];
  const { value, earlier, error } = useAnswer(text, read);
  const list = value ?? earlier;
  const picked = sets.find((set) => text === textOf(set, false) || text === textOf(set, true));

  return (
    <Step
      title="What is in your box?"
      about="Type or paste the names on its cards. They are kept for next time."
      onBack={onBack}
      verb="Next"
      onNext={value && (() => onDone(value.categories))}
    >
      <textarea
        className={styles.list}
        aria-label="Card names"
        placeholder={example}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div role="status" className={styles.reading}>
        {error && <p className={styles.wrong}>{error.message}</p>}
        {list?.categories.map(({ name, cards }) => (
          <div key={name}>
            <h3 className="eyebrow">
              {name} · {cards.length}
            </h3>
            <ul>
              {cards.map((card) => (
                <li key={card}>{card}</li>
              ))}
            </ul>
          </div>
        ))}
        {[...new Set(list?.remarks)].map((remark) => (
          <p key={remark} className="muted">
            {remark}
          </p>
        ))}
      </div>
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
    </Step>
  );
}
