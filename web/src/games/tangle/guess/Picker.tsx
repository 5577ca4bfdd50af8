import { useState } from "react";
import type { Guess, ToGuess } from "../../../generated/tangle";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/Fields";
import { Sheet } from "../../../kit/Sheet";
import { counted, listOf } from "../../../kit/words";
import { Card } from "../Card";
import { cardName, faceOf, isThing } from "../cards";
import { useTangle } from "../context";
import parts from "../parts.module.css";
import { chainText } from "../web/chains";
import { Letter } from "../web/Tags";
import { type Draft, draftOf, guessOf, settle } from "./draft";
import styles from "./Picker.module.css";
import { Prospect } from "./Prospect";
import { Traits } from "./Traits";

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
  const following = (approach: number): Draft => ({
    approach,
    values: settle(scene, approaches[approach]?.cards ?? [], []),
  });
  const reach = (approach: number) =>
    approaches[approach]?.cards.filter((card) => suspected(rival).includes(card)) ?? [];
  const [draft, setDraft] = useState(() =>
    advised
      ? draftOf(scene, question, advised)
      : following([...approaches.keys()].find((each) => reach(each).length > 0) ?? 0),
  );

  const { follow = [], cards = [] } = approaches[draft.approach] ?? {};
  const guess = guessOf(scene, question, draft, rival);
  const shortlist = reach(draft.approach);
  const rule = (chain: number) => (view.chains[chain] ? chainText(view.chains[chain]) : "");
  const holdsThing = suspected(rival).every((card) => isThing(scene, card));
  const callInstead = onCall && (
    <Button tone={holdsThing ? "primary" : "plain"} onClick={() => onCall(rival)}>
      Say “You have no suspect” instead
    </Button>
  );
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
              onChange={(approach) => setDraft(following(approach))}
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
          <Traits
            {...{ draft, cards, rival }}
            sweepingFrom={question.may_sweep ? guess?.card : undefined}
            onChange={setDraft}
          />
          {!holdsThing && callInstead}
        </div>
      </div>
    </Sheet>
  );
}
