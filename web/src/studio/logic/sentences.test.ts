import { expect, test } from "vitest";
import { Work } from "../files/work";
import { formulaOf, inWords, sentencesOf, wordsOf } from "./sentences";
import { listFor, topicsOf, worldOf } from "./world";

const yaml = `sets:
  guest: [Ann, "Bo, the cook"]
  drink: [port, gin and tonic]
  seat: [seat 3, seat 4]
unknowns:
  culprit: {is: guest}
  drank: {of: guest, is: drink, all different: yes}
  sat in: {of: guest, is: seat, all different: yes}
  had a key: {of: guest}
`;
const world = worldOf(new Work({ "case.yaml": yaml }, "case.yaml"));
const library = sentencesOf(world);
const isMember = (blank: string, name: string) =>
  listFor(world.lists, blank)?.members.includes(name) ?? false;
const filling = {
  guest: "Bo, the cook",
  "guest 2": "Ann",
  "guest 3": "Ann",
  drink: "gin and tonic",
  seat: "seat 3",
};

test("the port drinker's seat needs no formula", () => {
  const sentence = library.find(({ words }) => words === "whoever drank <drink> sat in <seat>");
  expect(sentence && formulaOf({ ...sentence, filling: { drink: "port", seat: "seat 3" } })).toBe(
    "some(v in guest, drank(v) = port and 'sat in'(v) = seat 3)",
  );
});

test("every sentence reads back from its formula", () => {
  expect(library.length).toBeGreaterThan(20);
  for (const sentence of library) {
    const filled = { ...sentence, filling };
    expect(inWords(formulaOf(filled), library, isMember)).toBe(wordsOf(filled));
  }
});

test("a formula that no sentence fits has no words", () => {
  expect(inWords("count(v in guest, had a key(v)) = 1", library, isMember)).toBeUndefined();
});

test("a question can ask either way round", () => {
  const labels = topicsOf(world).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(["Which drink the culprit drank", "Which guest drank port"]));
});
