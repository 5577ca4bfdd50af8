import { expect, test } from "vitest";
import type { CardSet, Event, View } from "../../../generated/manor";
import { inquiriesIn } from "../inquiries";
import { checklistOf } from "../notebook/checklist";
import { readJottings, withCell } from "../notebook/jottings";
import { doubtsAbout, freshMistakes, whenToAccuse } from "./accusing";

// Rooms are cards 0 to 2, suspects 3 to 5 and weapons 6 to 8. Seat 0 holds 0 and 3.
const set = {
  cards: ["room", "suspect", "weapon"].flatMap((category) =>
    [1, 2, 3].map((number) => ({ category, name: `${category} ${number}` })),
  ),
} as CardSet;
const view = { seat: 0, players: [{ hand: [0, 3] }, {}, {}] } as View;
const theory = { room: 1, suspect: 4, weapon: 6 };
const blank = readJottings(undefined, true);
const guessed: Event = { type: "guessed", seat: 0, theory };

function doubts(accused: typeof theory, events: Event[], marks = blank.marks) {
  const { lines } = checklistOf(set, view, inquiriesIn(events, 3), { ...blank, marks });
  return doubtsAbout(accused, { set, lines, seat: 0, who: () => "Bo" });
}

test("an accusation with one's own card, or one that was shown, cannot be right", () => {
  const shown: Event = { type: "showed", seat: 1, asker: 0, theory, card: 6 };
  expect(doubts({ ...theory, suspect: 3 }, [guessed, shown])).toEqual({
    certain: true,
    text: "This cannot be right: you hold suspect 1 and Bo holds weapon 1.",
  });
});

test("pencil marks neither prove an accusation nor disprove it", () => {
  const marks = { ...withCell(blank.marks, 6, 1, "holds"), solution: [1, 4] };
  expect(doubts(theory, [], marks)).toEqual({
    certain: false,
    text: "Your notebook has not proved suspect 2, weapon 1 and room 2.",
  });
});

test("once the solution is proved, only another accusation is doubted", () => {
  const events = [guessed, ...[1, 2].map((seat): Event => ({ type: "passed", seat, asker: 0, theory }))];
  expect(doubts(theory, events)).toBeUndefined();
  expect(doubts({ ...theory, weapon: 7 }, events)?.text).toContain("weapon 1 is in the envelope");
});

test("a wrong accusation is announced until every other player has had a turn", () => {
  const began = (turn: number): Event => ({ type: "turn_began", seat: 0, turn });
  const events = [
    began(1),
    { type: "accused", seat: 0, theory, right: false } as const,
    ...[2, 3, 4].map(began),
  ];
  const told = [2, 3, 4].map((turn) => freshMistakes(events.slice(0, turn + 1), { ...view, turn }).length);
  expect(told).toEqual([1, 1, 0]);
});

test("a player is told the first moment at which they may accuse", () => {
  expect(whenToAccuse(view)).toContain("next turn");
  expect(whenToAccuse({ ...view, question: { type: "to_conclude" } })).toContain("before you end your turn");
  expect(whenToAccuse({ ...view, question: { type: "to_begin" } })).toContain("now");
});
