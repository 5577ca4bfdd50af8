import { expect, test } from "vitest";
import type { Listing, Score } from "../../generated/protocol";
import type { GameBox } from "../../kit/game";
import type { RecentRoom } from "../identity/recentRooms";
import { firstCase, missingWorks } from "./options";

const box = { id: "spies", caseOption: "case_id", generatesCases: true, casesStandAlone: true } as GameBox;
const works = [
  { id: "single", title: "Single" },
  { id: "second", title: "Second" },
  { id: "first", title: "First" },
  { id: "story", title: "Story", contents: ["first", "second"] },
].map((work) => ({ ...work, game: "spies", problems: [] as unknown[] })) as Listing[];
const after = (...titles: string[]) => ({
  scores: [{ game: "spies", games: titles.map((case_title) => ({ case_title })) }] as Score[],
  rooms: [],
});

test("a new room gets the first unplayed case in the story's order, then single cases, then new ones", () => {
  expect(firstCase(box, works, after())).toBe("first");
  expect(firstCase(box, works, after("First"))).toBe("second");
  expect(firstCase(box, works, after("Second", "First"))).toBe("single");
  expect(firstCase(box, works, after("Second", "First", "Single"))).toBe(":new");
});

test("the tutorial comes first until a game has begun, however often the lobby was looked at", () => {
  const taught = { ...box, tutorial: "lesson" };
  const visited = (status: string) => ({ scores: [], rooms: [{ game: "spies", status } as RecentRoom] });
  expect(firstCase(taught, works, visited("lobby"))).toBe("lesson");
  expect(firstCase(taught, works, visited("playing"))).toBeUndefined();
  expect(firstCase(taught, works, after("Lesson"))).toBeUndefined();
});

test("only an option that names an absent work is missing", () => {
  expect(missingWorks(box, { case_id: "imported/gone" }, works)).toEqual(["case_id"]);
  for (const case_id of ["first", ":new", "", undefined])
    expect(missingWorks(box, { case_id }, works)).toEqual([]);
});
