import { expect, test } from "vitest";
import { changedWords, forgetPapers, renameList, renameName, renumberLead } from "./renaming";

const yaml = `sets:
  person: [Ada Marsh, Bo]
leads:
  1:
    hours: 2
    opens: [2, 12]
    shows: [culprit != Ada Marsh]
    text: |
      Marsh crossed the Marshes at 2. See [her file](record Ada Marsh), ![Ada Marsh](Marsh.png) and [the loft](lead 2).
  2:
    text: two.md
records:
  Ada Marsh: {kind: person} # the cook
questions:
  who:
    evidence: [[1, 2 back]]
`;
const files = { "case.yaml": yaml, "two.md": "**Ada Marsh:** Not I.\n" };

test("a name changes in lists, keys, links, prose and logic, but not inside other words or paths", () => {
  const pairs = changedWords("Ada Marsh", "Ada O'Neil").concat([["Ada Marsh", "Ada O'Neil"]]);
  const renamed = renameName(files, "", pairs);
  expect(renamed["two.md"]).toBe("**Ada O'Neil:** Not I.\n");
  for (const line of [
    "person: [Ada O'Neil, Bo]",
    `culprit != \\"Ada O'Neil\\"`,
    "O'Neil crossed the Marshes at 2. See [her file](record Ada O'Neil), ![Ada O'Neil](Marsh.png)",
    "Ada O'Neil: {kind: person} # the cook",
  ])
    expect(renamed["case.yaml"]).toContain(line);
});

test("renumbering a lead leaves other numbers alone", () => {
  expect(renumberLead(files, "", "2", "7")["case.yaml"]).toBe(
    yaml
      .replace("[2, 12]", "[7, 12]")
      .replace("lead 2", "lead 7")
      .replace("  2:", "  7:")
      .replace("2 back", "7 back"),
  );
});

test("a deleted paper leaves every list", () => {
  expect(forgetPapers(files, ["case.yaml"], ["2", "2 back"])["case.yaml"]).toBe(
    yaml.replace("[2, 12]", "[12]").replace(", 2 back", ""),
  );
});

test("a list's name changes in its unknowns, blanks and formulas, but not in the story", () => {
  const logic = (name: string) => `sets:
  ${name}: [Ann, Bo]
unknowns:
  came: {of: ${name}, told as: <${name}> came}
sentences:
  <${name}> came before <${name} 2>: came(${name}) < came(${name} 2)
prologue:
  text: One person did it.
`;
  expect(renameList({ "a.yaml": logic("person") }, "", "person", "guest")).toEqual({
    "a.yaml": logic("guest"),
  });
});
