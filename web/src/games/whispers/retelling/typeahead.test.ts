import { expect, test } from "vitest";
import type { Language } from "../../../generated/whispers";
import { wordingOf } from "../wording";
import { complete, completeWord } from "./typeahead";

function languageOf(sets: Record<string, string[]>, sentences: string[]): Language {
  const names = Object.keys(sets);
  return {
    sets: Object.entries(sets).map(([name, words]) => ({ name, words })),
    sentences: sentences.map((sentence) => ({
      meaning: 0,
      pattern: {
        texts: sentence.split(/<\w+>/),
        blanks: [...sentence.matchAll(/<(\w+)>/g)].map((blank) => names.indexOf(blank[1] ?? "")),
      },
    })),
    world: { sets: [], functions: [] },
  };
}

const larder = languageOf(
  {
    visitor: ["Abel", "Bea", "Cyril", "Zoë", "Old Mrs Dot"],
    time: ["1:00", "3:00", "3:30", "11:00"],
    thing: ["the basket", "the mop", "the cook's torch"],
  },
  [
    "<visitor> came at <time>",
    "<visitor> came before <visitor>",
    "<visitor> came straight after <visitor>",
    "<visitor> did not carry <thing>",
    "<visitor> carried <thing>",
    "whoever came at <time> carried <thing>",
    "the thief carried <thing>",
  ],
);

const patiently = { timeout: 60_000 };

const offers = (text: string, language = larder) =>
  complete(language, text).map((phrase) => wordingOf(language, phrase));

test.each([
  ["ab bef cy", "Abel came before Cyril."],
  ["cy bef ab", "Cyril came before Abel."],
  ["b af a", "Bea came straight after Abel."],
  ["ab mop", "Abel carried the mop."],
  ["ab not mop", "Abel did not carry the mop."],
  ["Abel didn’t carry the mop", "Abel did not carry the mop."],
  ["thi mop", "The thief carried the mop."],
  ["who 3 bas", "Whoever came at 3:00 carried the basket."],
  ["bea 3.30", "Bea came at 3:30."],
  ["bea 1", "Bea came at 1:00."],
  ["  ZOE   tor ", "Zoë carried the cook’s torch."],
  ["mrs dot bef zoë", "Old Mrs Dot came before Zoë."],
  ["Abel arrived before Cyril", "Abel came before Cyril."],
  ["ab bef", "Abel came before [visitor]."],
  ["straight", "[visitor] came straight after [visitor]."],
])("%j is first of all %j", (typed, sentence) => {
  expect(offers(typed)[0]).toBe(sentence);
});

test("every statement, typed in full, is the first offer", patiently, () => {
  for (const [sentence, { pattern }] of larder.sentences.entries()) {
    const fillings = pattern.blanks.reduce<number[][]>(
      (starts, set) =>
        starts.flatMap((start) => (larder.sets[set]?.words ?? []).map((_, word) => [...start, word])),
      [[]],
    );
    for (const words of fillings)
      expect(complete(larder, wordingOf(larder, { sentence, words }))[0]).toEqual({ sentence, words });
  }
});

test("a denial is never dropped to make a sentence fit", () => {
  expect(offers("Abel never came before Cyril")).toEqual([]);
});

test("letters that fit nothing offer nothing", () => {
  expect(offers("xylophone")).toEqual([]);
  expect(offers("ab xx yy")).toEqual([]);
});

test("the largest language is searched whole", patiently, () => {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const sentences = Array.from({ length: 30 }, (_, at) => `<key> <key> rule${at}x <key> <key>`);
  const cipher = languageOf({ key: letters.map((letter) => `key ${letter}`) }, sentences);
  expect(offers("z y rule29 k w", cipher)[0]).toBe("Key Z key Y rule29x key K key W.");
  expect(offers("key z key y rule29 key x key w", cipher)[0]).toBe("Key Z key Y rule29x key X key W.");
  expect(offers("key key key key", cipher)).toHaveLength(12);
});

test("an open blank offers the words that the letters begin, and all of them before any are typed", () => {
  const things = ["the basket", "the mop", "the mop bucket"];
  expect(completeWord(things, "")).toEqual([0, 1, 2]);
  expect(completeWord(things, "mop")).toEqual([1, 2]);
  expect(completeWord(things, "mop b")).toEqual([2]);
  expect(completeWord(things, "z")).toEqual([]);
});
