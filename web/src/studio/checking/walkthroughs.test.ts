import { expect, test, vi } from "vitest";
import type { Files } from "../files/files";
import { Work } from "../files/work";
import type { Session } from "../saving/session";
import { locate } from "./findings";
import { dropWalkthroughs, renewWalkthroughs } from "./walkthroughs";

vi.mock("../api", () => ({ fetchReport: async () => "walkthroughs:\n  Route 1:\n    - [7, 8]\n" }));

const entry = "case.yaml";
const written = `game: casefile
walkthroughs:
  By the water: # the quick way
    - [1, 2]
  By the road:
    - [1, 9]
  Route 1:
    - [3]
  Route 2:
    - [4]
`;
const faultByTheRoad = locate(
  { file: entry, line: 6, column: 11, cause: "", fix: "" },
  { [entry]: written },
  false,
);

function open() {
  let files: Files = { [entry]: written };
  const session = {
    state: { get: () => ({ files }) },
    amend(change: (old: Files) => Files) {
      files = change(files);
    },
  } as Session;
  return { session, text: () => files[entry], names: () => new Work(files, entry).names("walkthroughs") };
}

test("new walkthroughs replace those found before, and the writer's own only where they fail", async () => {
  const { session, text, names } = open();
  await renewWalkthroughs(session, { draft: "", entry }, [faultByTheRoad], {});
  expect(names()).toEqual(["By the water", "Route 1"]);
  expect(text()).toContain("By the water: # the quick way\n    - [1, 2]\n");
  expect(text()).toMatch(/Route 1:\s+- \[ ?7, 8 ?\]/);
});

test("a search that was given up changes nothing", async () => {
  const { session, text } = open();
  await renewWalkthroughs(session, { draft: "", entry }, [faultByTheRoad], { signal: AbortSignal.abort() });
  expect(text()).toBe(written);
});

test("only the walkthrough that cannot be read is dropped", () => {
  const { session, names } = open();
  dropWalkthroughs(session, entry, [faultByTheRoad]);
  expect(names()).toEqual(["By the water", "Route 1", "Route 2"]);
});
