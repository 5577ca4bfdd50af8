import type { Guess } from "../../../generated/tangle";
import { listOf } from "../../../kit/words";
import { Front } from "../art/Faces";
import { Card, Frame } from "../Card";
import { traits } from "../cards";
import { type TangleContext, useTangle } from "../context";
import type { Values } from "./draft";
import styles from "./Picker.module.css";

function outlook({ card, also, target, follow }: Guess, { view, seat: me, who }: TangleContext): string {
  const chances = view.notebook.flatMap((cards, seat) => {
    const hits = cards.filter((each) => each === card || each === also).length;
    return hits > 0 && seat !== me && (target ?? seat) === seat ? { seat, hits, of: cards.length } : [];
  });
  const [best, ...others] = chances.sort((one, other) => other.hits / other.of - one.hits / one.of);
  if (!best) return `This can catch nobody${follow.length > 0 ? ", but it earns answers" : ""}.`;
  if (best.hits === best.of) return `This must be ${who(best.seat)}’s!`;
  return `It could be ${who(best.seat)}’s: ${best.hits} in ${best.of}${others.length > 0 ? ". Or another’s" : ""}.`;
}

/** The character as it takes shape, and whom it could catch. */
export function Prospect({ values, guess }: { values: Values; guess: Guess | undefined }) {
  const context = useTangle();
  return (
    <>
      <Frame size={64}>
        <Front face={{ values }} />
      </Frame>
      {guess?.also !== undefined && <Card card={guess.also} size={44} />}
      <p className={styles.outlook} role="status">
        {guess
          ? outlook(guess, context)
          : `Choose the ${listOf(traits.filter((_, trait) => !values[trait]))}.`}
      </p>
    </>
  );
}
