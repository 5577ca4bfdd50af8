import { expect, test } from "vitest";
import { applyMove, type Draft, type Move, revived } from "./draft";

const first = { whose: 1, sentence: 0, words: [0, 1] };
const second = { whose: 1, sentence: 4, words: [2, 3] };
const begun: Draft = { statements: [first, second], whose: 1 };
const after = (...moves: Move[]) => moves.reduce(applyMove, begun);
const sentence = (sentence: number): Move => ({
  type: "phrase",
  phrase: { sentence, words: [undefined, undefined] },
});
const word = (word: number): Move => ({ type: "word", word });

test("a half-made sentence goes on from where a reload left it", () => {
  const reloaded = revived(JSON.parse(JSON.stringify(after(sentence(1)))));
  expect(applyMove(reloaded, word(3))).toEqual(after(sentence(1), word(3)));
});

test("a sentence and a word for each blank make a statement, and whose it is stays chosen", () => {
  const draft = after(
    { type: "whose", whose: 2 },
    sentence(1),
    word(3),
    word(0),
    sentence(2),
    word(1),
    word(1),
  );
  expect(draft.statements.slice(2)).toEqual([
    { whose: 2, sentence: 1, words: [3, 0] },
    { whose: 2, sentence: 2, words: [1, 1] },
  ]);
  expect(draft.hand).toBeUndefined();
});

test("a correction takes the place of what it corrects", () => {
  const correct: Move = { type: "correct", at: 0 };
  expect(after(correct, { type: "blank", blank: 1 }, word(4)).statements).toEqual([
    { ...first, words: [0, 4] },
    second,
  ]);
  expect(after(correct, { type: "whose", whose: 3 }).statements).toEqual([{ ...first, whose: 3 }, second]);
  expect(after(correct, { type: "another_sentence" }, sentence(2), word(1), word(0)).statements).toEqual([
    { whose: 1, sentence: 2, words: [1, 0] },
    second,
  ]);
});

test("a cancelled correction changes nothing", () => {
  expect(
    after({ type: "correct", at: 1 }, { type: "another_sentence" }, sentence(2), word(1), { type: "cancel" }),
  ).toEqual(begun);
});

test("removing one statement while correcting another overwrites neither", () => {
  const draft = after({ type: "correct", at: 0 }, { type: "remove", at: 0 }, sentence(2), word(1), word(0));
  expect(draft.statements).toEqual([second, { whose: 1, sentence: 2, words: [1, 0] }]);
});

test("a statement that is made twice is there once", () => {
  expect(after(sentence(0), word(0), word(1)).statements).toEqual([second, first]);
});
