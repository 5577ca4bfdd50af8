import clsx from "clsx";
import type { Card } from "../../generated/whispers";
import { TextArea } from "../../kit/Fields";
import { artUrl } from "../../kit/game";
import { NotSent } from "../../kit/NotSent";
import { curl } from "../../kit/words";
import { agentAt, nameOf } from "./agents";
import { useWhispers } from "./context";
import { Difficulty } from "./Difficulty";
import { Portrait } from "./Portrait";
import { Prose } from "./Prose";
import styles from "./parts.module.css";

export function Prologue() {
  const { scene } = useWhispers();
  return (
    <article className={styles.page} aria-label="Prologue">
      <header className={styles.letterhead}>
        <div>
          <p className="eyebrow">Prologue</p>
          <h2>{curl(scene.title)}</h2>
          <Difficulty level={scene.difficulty} />
        </div>
        {scene.cover && <img src={artUrl(scene.cover)} alt="" width={104} height={65} />}
      </header>
      <Prose page={scene.prologue} />
    </article>
  );
}

/** It shows the page alone. What a picture's facts are is for its holder to see in it. */
export function ClueCard({ owner, card }: { owner: number; card: Card }) {
  const { seat, view } = useWhispers();
  const secret = owner === seat && !view.ending;
  return (
    <article
      className={clsx(styles.page, styles.card)}
      style={{ borderColor: agentAt(owner).ink }}
      aria-label={secret ? "Your card" : `${nameOf(owner)}’s card`}
    >
      <header>
        <Portrait seat={owner} size={56} />
        <div>
          <p className="eyebrow">{secret ? "You are" : "The card of"}</p>
          <h2>{nameOf(owner)}</h2>
        </div>
        {secret && <span className={styles.stamp}>Secret</span>}
      </header>
      <Prose page={card.page} />
    </article>
  );
}

export function OwnCard() {
  const { seat, view } = useWhispers();
  return seat !== undefined && view.card && <ClueCard owner={seat} card={view.card} />;
}

export function Notes() {
  const { notepad } = useWhispers();
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: TextArea is one */}
      <label className={styles.notes}>
        <span className="eyebrow">Your private notes</span>
        <TextArea
          className={styles.ruled}
          rows={9}
          maxLength={5000}
          placeholder="Who said what?"
          value={notepad.text}
          onChange={(event) => notepad.write(event.target.value)}
          onBlur={notepad.save}
        />
      </label>
      {notepad.unsent && <NotSent />}
    </>
  );
}
