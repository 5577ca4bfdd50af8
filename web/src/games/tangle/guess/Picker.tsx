import clsx from "clsx";
import { useState } from "react";
import type { Guess, ToGuess, Value } from "../../../generated/tangle";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/Fields";
import { Sheet } from "../../../kit/Sheet";
import { capitalised, counted, listOf } from "../../../kit/words";
import { Card } from "../Card";
import { cardName, faceOf, isThing, traits, valueName, valuesAmong, valuesOf } from "../cards";
import { useTangle } from "../context";
import parts from "../parts.module.css";
import { chainText } from "../web/chains";
import { Letter } from "../web/Tags";
import { type Draft, draftOf, guessOf, matching, settle, sweepsFrom } from "./draft";
import styles from "./Picker.module.css";
import { Prospect } from "./Prospect";
import { ValueFace } from "./ValueFace";

const longestShortlist = 6;

type Props = { question: ToGuess; advised?: Guess; onCall?: (rival: number) => void; onClose: () => void };

/** Offers only what the rules allow, and marks what the notebook has ruled out. */
export function Picker({ question, advised, onCall, onClose }: Props) {
  const { scene, view, seat: me, who, act, mayAct } = useTangle();
  const { approaches } = question;
  const suspected = (seat: number) => view.notebook[seat] ?? [];
  const rivals = [...view.players.keys()].filter((seat) => seat !== me);
  const [rival, setRival] = useState(
    advised?.target ??
      rivals.toSorted((one, other) => suspected(one).length - suspected(other).length)[0] ??
      0,
  );
  const following = (approach: number, wishes: Draft["values"]): Draft => ({
    approach,
    values: settle(scene, approaches[approach]?.cards ?? [], wishes),
  });
  const reach = (approach: number) =>
    approaches[approach]?.cards.filter((card) => suspected(rival).includes(card)) ?? [];
  const [draft, setDraft] = useState(() =>
    advised
      ? draftOf(scene, question, advised)
      : following([...approaches.keys()].find((each) => reach(each).length > 0) ?? 0, []),
  );

  const { follow = [], cards = [] } = approaches[draft.approach] ?? {};
  const legal = valuesAmong(scene, cards);
  const guess = guessOf(scene, question, draft, rival);
  const sweeps = question.may_sweep && guess ? sweepsFrom(scene, cards, guess.card) : [];
  const shortlist = reach(draft.approach);
  const rule = (chain: number) => (view.chains[chain] ? chainText(view.chains[chain]) : "");
  const choose = (value: Value) =>
    setDraft({ ...following(draft.approach, [value, ...draft.values]), ask: draft.ask });
  const holdsThing = suspected(rival).every((card) => isThing(scene, card));
  const callInstead = onCall && (
    <Button tone={holdsThing ? "primary" : "plain"} onClick={() => onCall(rival)}>
      Say “You have no suspect” instead
    </Button>
  );
  // A value is struck out when the rival cannot have it along with the values that are chosen above it.
  const likely = (trait: number) => {
    const narrowed = matching(scene, suspected(rival), draft.values.slice(0, trait));
    return valuesAmong(scene, narrowed.length > 0 ? narrowed : suspected(rival));
  };

  return (
    <Sheet
      title="Name a suspect"
      wide
      onClose={onClose}
      actions={
        <div className={styles.foot}>
          <Prospect values={draft.values} guess={guess} />
          <Button
            tone="primary"
            disabled={!guess || !mayAct}
            onClick={() => guess && act({ type: "guess", ...guess })}
          >
            Guess
          </Button>
        </div>
      }
    >
      {question.last_chance && (
        <p className={parts.warning}>Last Chance: if this guess misses, every rival scores a point.</p>
      )}
      {onCall && holdsThing && (
        <p className={parts.warning}>
          Your notebook shows that {who(rival)} holds a thing. No guess can catch that.
        </p>
      )}
      {holdsThing && callInstead}
      <div className={styles.picker}>
        <div className={styles.column}>
          {rivals.length > 1 && (
            <Choice
              legend={question.needs_target ? "Strict Research: guess only at" : "Compare with your notes on"}
              className={styles.chips}
              value={rival}
              onChange={setRival}
              options={rivals.map((value) => ({ value, label: who(value) }))}
            />
          )}
          {follow.length === 0 ? (
            <p className="muted">No rule binds this guess.</p>
          ) : (
            <Choice
              legend={`Follow ${counted(follow.length, "rule")}`}
              className={styles.approaches}
              value={draft.approach}
              onChange={(approach) => setDraft(following(approach, []))}
              options={approaches.map((each, value) => ({
                value,
                label: listOf(each.follow.map(rule)),
                face: (
                  <span className={styles.approach}>
                    {each.follow.map((chain) => (
                      <span key={chain}>
                        <Letter chain={chain} /> {rule(chain)}
                      </span>
                    ))}
                  </span>
                ),
              }))}
            />
          )}
          {question.one_answer && follow.length > 1 && (
            <Choice
              legend="If it misses, ask about"
              className={styles.chips}
              value={draft.ask ?? follow[0]}
              onChange={(ask) => setDraft({ ...draft, ask })}
              options={follow.map((value) => ({ value, label: rule(value) }))}
            />
          )}
          {shortlist.length > 0 && shortlist.length <= longestShortlist && (
            <Choice
              legend={`Legal guesses that ${who(rival)} may hold`}
              className={styles.shortlist}
              value={guess?.card}
              onChange={(card) => setDraft({ ...draft, values: faceOf(scene, card).values, also: undefined })}
              options={shortlist.map((value) => ({
                value,
                label: cardName(scene, value),
                face: <Card card={value} />,
              }))}
            />
          )}
        </div>
        <div className={styles.column}>
          {traits.map((trait, index) => (
            <Choice
              key={trait}
              legend={capitalised(trait)}
              className={styles.values}
              value={draft.values[index]}
              onChange={choose}
              options={valuesOf(scene, trait).map(({ value, name }) => ({
                value,
                label: likely(index).has(value) ? name : `${name} (ruled out)`,
                face: <ValueFace value={value} struck={legal.has(value) && !likely(index).has(value)} />,
                disabled: !legal.has(value),
              }))}
            />
          ))}
          {sweeps.length > 0 && (
            <Choice
              legend="Wide Sweep: also try"
              className={styles.values}
              value={draft.also}
              onChange={(also) => setDraft({ ...draft, also })}
              options={sweeps.map(({ also, value }) => ({
                value: also,
                label: `also ${valueName(scene, value)}`,
                face: <ValueFace value={value} struck={!suspected(rival).includes(also)} />,
              }))}
            />
          )}
          <p className={clsx("muted", styles.key)}>
            Struck out: your notebook rules it out for {who(rival)}. You may still name it.
          </p>
          {!holdsThing && callInstead}
        </div>
      </div>
    </Sheet>
  );
}
