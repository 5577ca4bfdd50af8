import { expect, test } from "vitest";
import { inPlainWords, locate } from "./findings";

const yaml = "leads:\n  1:\n    title: Café\n    opens: [é, 9]\nmap: |\n  AB\n  C?\n";
const problem = { file: "case.yaml", line: 0, column: 0, cause: "", fix: "" };
const at = (line: number, column: number, cause = "") =>
  locate({ ...problem, line, column, cause }, { "case.yaml": yaml }, false);

test("a problem is put at the field that its line and byte name", () => {
  expect(at(4, 17).path).toEqual(["leads", "1", "opens", 1]);
  expect(at(3, 5, '"text" is missing.').path).toEqual(["leads", "1", "text"]);
  expect(at(7, 4)).toMatchObject({ path: ["map"], cell: { row: 1, column: 1 } });
  expect(at(0, 0).path).toEqual([]);
});

test("advice on typing YAML is left out", () => {
  const fix = "Choose another. Write it as `hours: 2`.";
  expect(inPlainWords({ ...problem, cause: "It is too long.", fix })).toBe("It is too long. Choose another.");
});
