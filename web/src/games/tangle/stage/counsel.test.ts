import { expect, test } from "vitest";
import type { Question, Scene, View } from "../../../generated/tangle";
import { noPlan } from "../plan";
import { adviceFor, asideFor } from "./counsel";

const scene = {
  cards: [{ kind: "silent_killer" }],
  glossary: { kinds: [{ kind: "silent_killer", family: "hand", name: "Silent Killer", text: "One card." }] },
} as Scene;
const view = { suspect: 0, turn: { modified: 0 }, phase: { type: "replacing", cold_trail: false } } as View;
const advice = (question: object) => adviceFor(scene, view, question as Question, noPlan);
const aside = (question: object) => asideFor(scene, view, question as Question, noPlan);

test("a Silent Killer is not told to change up to three", () => {
  const flip = { action: { type: "flip", spot: { x: 1, y: 0 } } };
  expect(advice({ type: "to_modify", previews: [flip] })).toContain("Change only one.");
});

test("three replacements are put down to the Pyromaniac, and one is not", () => {
  expect(advice({ type: "to_replace", count: 3 })).toContain("Pyromaniac");
  expect(advice({ type: "to_replace", count: 1 })).not.toContain("Pyromaniac");
});

test("a habit is recalled only while it binds", () => {
  expect(aside({ type: "to_guess", payback: false })).toBe("Silent Killer. One card.");
  expect(aside({ type: "to_guess", payback: true })).toBe("");
  expect(aside({ type: "to_plant" })).toBe("");
});
