import { expect, test } from "vitest";
import type { CardSet, Deduction, View } from "../../../generated/manor";
import { percent } from "../../../kit/words";
import { checklistOf } from "../notebook/checklist";
import { type Marks, readJottings, withCell } from "../notebook/jottings";
import { newsIn, withDeduction } from "./news";

const set = { cards: Array.from({ length: 4 }, () => ({ name: "", category: "room" })) } as CardSet;
const view = { seat: 0, players: [{ hand: [0] }, {}, {}] } as View;
const blank = readJottings(undefined, true);

const fact = (card: number, seat: number | undefined, held: boolean): Deduction => ({
  card,
  seat,
  held,
  verdict: "",
  proof: [],
});
const news = (deductions: Deduction[], marks: Marks) =>
  newsIn(deductions, checklistOf(set, view, [], { ...blank, marks }).lines, set);

test("a deduction is news until it is marked, even over a wrong mark", () => {
  const mistaken = [withCell(blank.marks, 1, 2, "holds"), withCell(blank.marks, 1, 1, "holds")];
  for (const deduction of [fact(1, 1, true), fact(1, 2, false), fact(1, undefined, true)]) {
    for (const marks of [blank.marks, ...mistaken.slice(0, deduction.seat === undefined ? 2 : 1)]) {
      expect(news([deduction], marks)).toEqual([deduction]);
      expect(news([deduction], withDeduction(marks, deduction, 3))).toEqual([]);
    }
  }
});

test("that a card is not in the envelope comes last, and goes once another is", () => {
  const [notHidden, hidden] = [fact(1, undefined, false), fact(2, undefined, true)];
  expect(news([notHidden, hidden], blank.marks)).toEqual([hidden, notHidden]);
  expect(news([notHidden, hidden], withDeduction(blank.marks, hidden, 3))).toEqual([]);
});

test("only a certainty is written as 0% or 100%", () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});
