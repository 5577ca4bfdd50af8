// A guess that is being put together. Whatever it holds can be completed to a legal guess.

import type { Guess, Scene, ToGuess, Value } from "../../../generated/tangle";
import { faceOf, sharedValues } from "../cards";

/** By trait. Undefined where it is still to be chosen. */
export type Values = (Value | undefined)[];

export type Draft = { approach: number; values: Values; also?: number; ask?: number };

export const matching = (scene: Scene, cards: number[], values: Values) =>
  cards.filter((card) => values.every((value) => !value || faceOf(scene, card).values.includes(value)));

/** Keeps each wish, in order, that the cards allow along with those before it, and fills in what is then forced. */
export function settle(scene: Scene, cards: number[], wishes: Values): Values {
  let left = cards;
  for (const wish of wishes) {
    const narrowed = matching(scene, left, [wish]);
    if (narrowed.length > 0) left = narrowed;
  }
  return [0, 1, 2].map((trait) => {
    const [only, other] = new Set(left.map((card) => faceOf(scene, card).values[trait]));
    return other ? undefined : only;
  });
}

/** The second characters that a Wide Sweep could name, each by the one value in which it differs. */
export const sweepsFrom = (scene: Scene, cards: number[], card: number) =>
  cards.flatMap((also) => {
    const shared = sharedValues(scene, card, also);
    const value = faceOf(scene, also).values.find((each) => !shared.includes(each));
    return shared.length === 2 && value ? { also, value } : [];
  });

export function draftOf(scene: Scene, { approaches }: ToGuess, { follow, card, also, ask }: Guess): Draft {
  const approach = approaches.findIndex((each) => each.follow.join() === follow.join());
  return { approach: Math.max(0, approach), values: faceOf(scene, card).values, also, ask };
}

/** The guess, once all three values are chosen. */
export function guessOf(scene: Scene, question: ToGuess, draft: Draft, rival: number): Guess | undefined {
  const { follow = [], cards = [] } = question.approaches[draft.approach] ?? {};
  const [card] = matching(scene, cards, draft.values);
  if (card === undefined || draft.values.includes(undefined)) return undefined;
  return {
    follow,
    card,
    also: draft.also,
    target: question.needs_target ? rival : undefined,
    ask: question.one_answer ? (draft.ask ?? follow[0]) : undefined,
  };
}
