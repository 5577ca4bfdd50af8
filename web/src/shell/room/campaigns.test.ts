import { expect, test } from "vitest";
import type { Catalog } from "../../generated/protocol";
import type { GameBox } from "../../kit/game";
import { afterTutorial } from "./campaigns";

const box = { id: "casefile", caseOption: "case_id", tutorial: "lesson" } as GameBox;
const catalog = {
  works: [
    { game: "whispers", id: "other", contents: ["one"] },
    { game: "casefile", id: "story", contents: ["two", "one"] },
    { game: "casefile", id: "one" },
    { game: "casefile", id: "two" },
  ],
} as Catalog;

test("the tutorial, and no other case, leads on to the start of the game's story", () => {
  expect(afterTutorial(box, { case_id: "lesson" }, catalog)?.id).toBe("two");
  expect(afterTutorial(box, { case_id: "one" }, catalog)).toBeUndefined();
});

test("a game with no tutorial has nothing to lead on from", () => {
  const plain = { ...box, tutorial: undefined };
  expect(afterTutorial(plain, {}, catalog)).toBeUndefined();
});
