import { expect, test } from "vitest";
import type { CardSet, Event, View } from "../../../generated/manor";
import { inquiriesIn, seenBy } from "../inquiries";
import { checklistOf } from "./checklist";
import { type Jottings, readJottings, withCell } from "./jottings";

// Rooms are cards 0 to 2, suspects 3 to 5 and weapons 6 to 8. Seat 0 holds 0 and 3.
const set = {
  cards: ["room", "suspect", "weapon"].flatMap((category) => [1, 2, 3].map(() => ({ category }))),
} as CardSet;
const view = { seat: 0, players: [{ hand: [0, 3] }, {}, {}] } as View;
const theory = { room: 1, suspect: 4, weapon: 6 };
const blank = readJottings(undefined, true);

const guess = (seat: number): Event => ({ type: "guessed", seat, theory });
const pass = (seat: number, asker: number): Event => ({ type: "passed", seat, asker, theory });
const show = (seat: number, asker: number, card?: number): Event => ({
  type: "showed",
  seat,
  asker,
  theory,
  card,
});

const notebook = (events: Event[], jottings: Partial<Jottings> = {}) =>
  checklistOf(set, view, inquiriesIn(events, 3), { ...blank, ...jottings });
const marks = (events: Event[], card: number, jottings?: Partial<Jottings>) =>
  notebook(events, jottings).lines[card]?.cells.map((cell) => cell?.mark);

test("a shown card is held by one player and lacked by the rest", () => {
  expect(marks([guess(0), pass(1, 0), show(2, 0, 6)], 6)).toEqual(["lacks", "lacks", "holds"]);
  expect(marks([guess(0), pass(1, 0), show(2, 0, 6)], 4)).toEqual(["lacks", "lacks", undefined]);
});

test("a card that everyone lacks is the solution", () => {
  const { lines } = notebook([guess(0), pass(1, 0), pass(2, 0)]);
  expect([...lines.keys()].filter((card) => lines[card]?.solution)).toEqual([1, 4, 6]);
});

test("the last card of a kind is the solution", () => {
  expect(notebook([guess(0), show(1, 0, 1)]).lines[2]?.solution).toBe("recorded");
});

test("an unseen show makes a guess column, until it is dismissed", () => {
  const events = [guess(1), show(2, 1)];
  expect(notebook(events).columns).toEqual([{ inquiry: 0, seat: 2, cards: [4, 6, 1] }]);
  expect(notebook(events, { marks: { ...blank.marks, dismissed: [0] } }).columns).toEqual([]);
});

test("a promoted card implies what a shown one would", () => {
  const promoted = { marks: withCell(blank.marks, 4, 2, "holds") };
  expect(marks([], 4, promoted)).toEqual(["lacks", "lacks", "holds"]);
  expect(notebook([], promoted).lines[5]?.solution).toBe("implied");
});

test("a mistaken mark gives way to what is later recorded", () => {
  const mistaken = { marks: withCell(blank.marks, 6, 2, "holds") };
  expect(marks([guess(0), show(1, 0, 6)], 6, mistaken)).toEqual(["lacks", "holds", "lacks"]);
});

test("with Auto Record off, only recorded guesses count", () => {
  const events = [guess(0), show(1, 0, 6)];
  expect(marks(events, 6, { autoRecord: false })).toEqual(["lacks", undefined, undefined]);
  expect(marks(events, 6, { autoRecord: false, recorded: [0] })).toEqual(["lacks", "holds", "lacks"]);
});

test("each rival who has seen a card is listed once", () => {
  const inquiries = inquiriesIn([guess(2), show(0, 2, 3), guess(2), show(0, 2, 3), guess(1), show(2, 1)], 3);
  expect(seenBy(inquiries, 0, 3)).toEqual([2]);
  expect(seenBy(inquiries, 0, 0)).toEqual([]);
});

test("a wrong accuser's notebook has the envelope that they saw", () => {
  const out = {
    seat: 0,
    players: [{ hand: [0, 3], accused_wrongly: true }, {}, {}],
    envelope: theory,
  } as View;
  const { lines } = checklistOf(set, out, [], blank);
  expect([...lines.keys()].filter((card) => lines[card]?.solution === "recorded")).toEqual([1, 4, 6]);
});
