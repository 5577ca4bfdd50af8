import { expect, test } from "vitest";
import type { Event } from "../../../generated/casefile";
import { dailyResult } from "./dailyResult";

test("the day's result tells how each answer went, and not what it was", () => {
  const answer = { words: ["Ada Marsh"], cites: ["Post-mortem"] };
  const proof = (holds: boolean) => ({ holds, rivals: ["the carter"], enough: [], unread: 0 });
  const marks = [
    { answer, right: true, points: 6, proof: proof(true) },
    { answer, right: true, points: 2, proof: proof(false) },
    { answer, right: false, points: -1 },
    { answer: {}, right: false, points: 0 },
  ];
  const verdict = { marks, match_points: 0, stress: 0, score: 7, passed: false, early_points: 0 };
  const events: Event[] = [
    {
      type: "read",
      at_once: true,
      paper: { name: "101", kind: "front", title: "The mill", facts: [], text: [] },
    },
    { type: "hint_given", step: 1, text: "Ask the carter." },
  ];
  expect(dailyResult({ case_of_the_day: "2031-01-31", options: { difficulty: 2 } }, verdict, events)).toBe(
    "Casefile 2031-01-31, Tricky\n✓ ? ✗ – · Unsolved, with 7 points\n1 lead, 1 hint",
  );
});
