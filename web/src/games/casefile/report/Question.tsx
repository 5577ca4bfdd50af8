import { LockKeyhole } from "lucide-react";
import { Fragment, useId } from "react";
import type { Asked, Sentence } from "../../../generated/casefile";
import { NotSent } from "../../../kit/NotSent";
import { counted, curl } from "../../../kit/words";
import { useCasefile } from "../context";
import type { DraftAnswer } from "../notes/jottings";
import { draftOf } from "./answers";
import { Citations } from "./Citations";
import styles from "./Report.module.css";

type Editing = { draft: DraftAnswer | undefined; onEdit: (change: Partial<DraftAnswer>) => void };

function Options({ options, draft, onEdit }: Editing & { options: string[] }) {
  const name = useId();
  return [...options.entries(), [undefined, "I don’t know"] as const].map(([option, words]) => (
    <label key={option ?? "none"}>
      <input
        type="radio"
        name={name}
        checked={draft !== undefined && draft.option === option}
        onChange={() => onEdit({ option })}
      />
      {curl(words)}
    </label>
  ));
}

function Blanks({ sentence: { texts, blanks }, draft, onEdit }: Editing & { sentence: Sentence }) {
  const { view } = useCasefile();
  return (
    <p className={styles.sentence}>
      {blanks.map((list, at) => {
        const word = draft?.words?.[at] ?? "";
        return (
          <Fragment key={at}>
            {curl(texts[at] ?? "")}
            <span className={styles.blank} data-filled={word !== ""}>
              <span aria-hidden>{curl(word || list)}</span>
              <select
                aria-label={`Blank ${at + 1}: ${list}`}
                value={word}
                onChange={({ target }) => onEdit({ words: { ...draft?.words, [at]: target.value } })}
              >
                <option value="">Leave it blank</option>
                {view.words
                  .find(({ name }) => name === list)
                  ?.words.map((offered) => (
                    <option key={offered} value={offered}>
                      {curl(offered)}
                    </option>
                  ))}
              </select>
            </span>
          </Fragment>
        );
      })}
      {curl(texts.at(-1) ?? "", "a")}
    </p>
  );
}

export function Question({ asked, at }: { asked: Asked; at: number }) {
  const context = useCasefile();
  const { table, view, jot, jottings, unsentTeamNotes } = context;
  const { ask, main, points, citing, sentence, options } = asked;
  const draft = draftOf(context, at);
  const locked = at < view.locked.length;
  const onEdit = (change: Partial<DraftAnswer>) =>
    jot?.("answer", `${at}`, { ...draft, ...change, table }, jottings.answer.get(`${at}`) ?? null);
  // The team votes on the answers as they were proposed.
  const frozen = !jot || locked || view.proposal !== undefined;
  return (
    <fieldset className={styles.question} disabled={frozen}>
      <legend>
        <span className="eyebrow">
          {locked && <LockKeyhole size={13} role="img" aria-label="Locked" />} {main ? "Main" : "Additional"}{" "}
          · {counted(points, "point")}
          {citing && `, and ${citing.points} for proof`}
        </span>{" "}
        {curl(ask)}
      </legend>
      {sentence ? <Blanks {...{ sentence, draft, onEdit }} /> : <Options {...{ options, draft, onEdit }} />}
      {citing && (
        <Citations
          {...{ ask, frozen }}
          most={citing.most}
          cites={draft?.cites ?? []}
          onChange={(cites) => onEdit({ cites })}
        />
      )}
      {unsentTeamNotes.has(`answer.${at}`) && <NotSent />}
    </fieldset>
  );
}
