import { expect, test } from "vitest";
import type { Scene, ToGuess } from "../../../generated/tangle";
import { guessOf, settle, sweepsFrom } from "./draft";

const scene = {
  cards: [
    { values: ["tall", "dress", "hat"] },
    { values: ["tall", "dress", "boots"] },
    { values: ["tall", "sweater", "hat"] },
    { values: ["little", "sweater", "spear"] },
  ],
} as Scene;

test("a value that the rules force is filled in", () => {
  expect(settle(scene, [0, 1, 2], [])).toEqual(["tall", undefined, undefined]);
});

test("the latest choice stands, and an earlier one that cannot go with it gives way", () => {
  expect(settle(scene, [0, 1, 2], ["boots", "tall", "sweater", "hat"])).toEqual(["tall", "dress", "boots"]);
});

test("a Wide Sweep offers only legal characters that differ in one value", () => {
  expect(sweepsFrom(scene, [0, 1, 3], 0)).toEqual([{ also: 1, value: "boots" }]);
});

test("a guess needs all three values, and carries a target and a question only when the rules ask", () => {
  const question = { approaches: [{ follow: [1, 2], cards: [0, 1] }] } as ToGuess;
  expect(guessOf(scene, question, { approach: 0, values: ["tall", "dress", undefined] }, 3)).toBeUndefined();
  const draft = { approach: 0, values: scene.cards[1]?.values ?? [] };
  expect(guessOf(scene, question, draft, 3)).toEqual({ follow: [1, 2], card: 1 });
  expect(guessOf(scene, { ...question, needs_target: true, one_answer: true }, draft, 3)).toEqual({
    follow: [1, 2],
    card: 1,
    target: 3,
    ask: 1,
  });
});
