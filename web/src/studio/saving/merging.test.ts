import { expect, test } from "vitest";
import { mergeFiles } from "./merging";

const base = "title: A\nblurb: B\ntext: |\n  One.\n";
const merged = (ours: string, theirs: string) =>
  mergeFiles({ "a.yaml": base }, { "a.yaml": ours }, { "a.yaml": theirs });

test("changes to neighbouring fields are both kept", () => {
  expect(merged(base.replace("A", "C"), base.replace("B", "D"))).toEqual({
    files: { "a.yaml": "title: C\nblurb: D\ntext: |\n  One.\n" },
  });
});

test("two versions of one passage both stand", () => {
  expect(merged(base.replace("One", "Two"), base.replace("One", "Three"))).toEqual({
    files: { "a.yaml": base.replace("One.", "Three.\n  Two.") },
    clash: "doubled",
  });
});

test("two values for one field cannot be joined, and that is said", () => {
  const theirs = base.replace("A", "D");
  expect(merged(base.replace("A", "C"), theirs)).toEqual({ files: { "a.yaml": theirs }, clash: "lost" });
});

test("a file that one deleted and the other changed is kept", () => {
  expect(mergeFiles({ "a.md": "1" }, {}, { "a.md": "2" }).files).toEqual({ "a.md": "2" });
  expect(mergeFiles({ "a.md": "1" }, { "a.md": "2" }, {}).files).toEqual({ "a.md": "2" });
});
