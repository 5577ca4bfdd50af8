import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { appendAt, type Path, parse, removeAt, setAt, swapAt, type Value } from "./yaml";

const byHand = `# Notes to self
title:   The Mill    # a working title
my own key: {kept: yes}

leads:
    # the first
    1:
        title: 'The weir'
        hours: 1
        opens: [ 2,3 ]
        text: >
          Folded
          prose.
`;

test("an edit changes its own line and no other", () => {
  expect(setAt(byHand, ["leads", "1", "title"], "The race")).toBe(byHand.replace("'The weir'", "The race"));
  expect(setAt(byHand, ["Title"], "The Weir")).toBe(byHand.replace("The Mill", "The Weir"));
});

test("adding and removing keep the comments and the keys that no form covers", () => {
  const added = setAt(byHand, ["leads", "2"], { title: "The loft" });
  const edited = removeAt(appendAt(added, ["leads", "1", "opens"], 4), ["leads", "1", "text"]);
  for (const kept of ["# Notes to self", "# a working title", "# the first", "my own key: {kept: yes}"])
    expect(edited).toContain(kept);
  expect(valueAt(parse(edited).value, ["leads", "1", "opens"])).toEqual(["2", "3", "4"]);
  expect(valueAt(parse(edited).value, ["leads", "2", "title"])).toBe("The loft");
});

test("a lone value is a list of one, and items can be exchanged", () => {
  expect(swapAt(appendAt("cases: a\n", ["cases"], "b"), ["cases"], 0)).toBe("cases: [b, a]\n");
});

test("a file that cannot be read is never rewritten", () => {
  expect(setAt("a: [1\n", ["b"], "2")).toBe("a: [1\n");
});

test.each([
  "Ada, the cook: “late”",
  "£9,000 # in notes",
  `"Quoted" and 'quoted'`,
  "- * ! & [a] {b}",
  "null",
  "007",
  "ends in a colon:",
  "مرحبا، 世界 🔑",
  "  two\n\nparagraphs: # here\n",
])("%j stays as typed, as a value, an item and a key", (text) => {
  const edited = setAt(appendAt(setAt(byHand, ["title"], text), ["leads", "1", "opens"], text), [text], "x");
  const { value, broken } = parse(edited);
  expect(broken).toBe(false);
  expect([["title"], ["leads", "1", "opens", 2], [text]].map((path) => valueAt(value, path))).toEqual([
    text,
    text,
    "x",
  ]);
});

function valueAt(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce((at, step) => (at instanceof Map ? at.get(`${step}`) : at?.[+step]), value);
}

function pathsIn(value: Value, path: Path = []): Path[] {
  if (typeof value === "string") return [path];
  return [...value.entries()].flatMap(([step, inner]) => pathsIn(inner, [...path, step]));
}

test("in every bundled file, changing a word and changing it back gives the same bytes", () => {
  const folder = resolve("../content");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".yaml"),
  );
  expect(names.length).toBeGreaterThan(40);
  for (const name of names) {
    const text = readFileSync(join(folder, name), "utf8");
    const { value } = parse(text);
    const path = pathsIn(value).findLast((each) => /^[\w ]+$/.test(`${valueAt(value, each)}`));
    if (!path) continue;
    const changed = setAt(text, path, "other");
    expect(valueAt(parse(changed).value, path), name).toBe("other");
    expect(setAt(changed, path, valueAt(value, path) ?? ""), name).toBe(text);
  }
}, 30_000);
