import { expect, test } from "vitest";
import type { View } from "../../generated/foxtrail";
import type { FoxtrailContext } from "./context";
import { promptFor } from "./words";

const clue = { thing: "hat", worn: false } as const;
const hidden = { standing: "hidden" } as const;
const faceUp: View["cards"] = [
  { standing: "face_up", suspect: { fox: 0, outfit: ["hat", "scarf", "boots"] } },
];

function prompt(changes: Partial<View>) {
  const view = { active: 0, cards: [hidden], markers: [{ site: 0, ...clue }], ...changes };
  return promptFor({ view, players: [{ name: "Ada" }], justCleared: [] } as unknown as FoxtrailContext);
}
const checking = (changes: Partial<View>) =>
  prompt({ phase: { type: "checking", clue }, question: { type: "to_check" }, ...changes });

test("a child is asked to tap a fox only when one is face up and disagrees with the clue", () => {
  expect(checking({ cards: faceUp, to_clear: [{ card: 0, clue }] })).toContain("Tap any fox with a hat.");
  expect(checking({ cards: faceUp, to_clear: [] })).toContain("These foxes all stay.");
  expect(checking({ cards: faceUp })).toContain("Can any of these foxes go home?");
  for (const to_clear of [[], undefined])
    expect(checking({ to_clear })).toBe("The thief has no hat. Tap the thumb.");
});

test("catching is offered only while a fox is face up", () => {
  const choosing: Partial<View> = {
    phase: { type: "choosing" },
    question: { type: "to_choose", goals: ["suspects"] },
  };
  expect(prompt(choosing)).toBe("Look for foxes?");
  expect(prompt({ ...choosing, cards: faceUp })).toBe("Look for foxes, or catch the thief?");
});
