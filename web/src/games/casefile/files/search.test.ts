import { expect, test } from "vitest";
import { linesOf, search, splitAt, termsOf } from "./search";

const entry = (title: string, ...lines: string[]) => ({ item: title, title, lines });
const find = (query: string, ...entries: ReturnType<typeof entry>[]) => search(entries, termsOf(query));
const titles = (...args: Parameters<typeof find>) => find(...args).map(({ item }) => item);

test("a result holds every word, in any order and on any line", () => {
  expect(titles("key mill", entry("A", "The mill.", "A key."), entry("B", "The mill."))).toEqual(["A"]);
});

test("quoted words must stand together, even while the closing mark is untyped", () => {
  const entries = [entry("A", "a brass key"), entry("B", "a key of brass")];
  for (const query of ['"brass key"', "“brass key”", '"brass key'])
    expect(titles(query, ...entries)).toEqual(["A"]);
});

test("capitals, accents and the kind of apostrophe do not matter", () => {
  expect(titles("RENEE'S", entry("A", "Renée’s coat"))).toEqual(["A"]);
  expect(titles("rene\u0301e’s", entry("A", "Renee's coat"))).toEqual(["A"]);
});

test("a match in the title comes first", () => {
  expect(titles("weir", entry("The mill", "by the weir"), entry("The weir"))).toEqual([
    "The weir",
    "The mill",
  ]);
});

test("an excerpt shows the match in a long line, cut between words", () => {
  const [result] = find("needle", entry("A", "straw", `${"hay ".repeat(60)}needle${" hay".repeat(60)}`));
  expect(result?.excerpt).toMatch(/^…(hay ){10,14}needle( hay){20,30}…$/);
});

test("marking keeps the text as written, and takes a query literally", () => {
  expect(splitAt("İ 🐝 Café (9.30) 9x30", termsOf("cafe (9.30)"))).toEqual([
    "İ 🐝 ",
    "Café",
    " ",
    "(9.30)",
    " 9x30",
  ]);
});

test("facts, speakers, tables, captions and codes can be found", () => {
  const words = (text: string) => [{ type: "words" as const, text, bold: false, italic: false }];
  const lines = linesOf({
    name: "A",
    title: "A",
    kind: "person",
    facts: [{ label: "Age", value: "40" }],
    text: [
      { type: "speech", speaker: "Ada", spans: [...words("No."), { type: "stress_mark", level: "high" }] },
      { type: "table", rows: [[words("Noon"), words("Mill")]] },
      { type: "picture", file: "1", caption: "The pit" },
      { type: "paragraph", spans: [{ type: "signature_link", text: "A print", code: "K7Q2" }] },
    ],
  });
  expect(lines).toEqual(["Age: 40", "Ada: No.", "Noon · Mill", "The pit", "A print K7Q2"]);
});
