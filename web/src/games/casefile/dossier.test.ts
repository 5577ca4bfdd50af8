import { expect, test } from "vitest";
import type { Action, Event, Paper } from "../../generated/casefile";
import { dossierOf } from "./dossier";

const paper = (name: string): Paper => ({ name, title: name, kind: "front", facts: [], text: [] });
const read = (name: string, at_once = true): Event => ({ type: "read", paper: paper(name), at_once });
const acted = (action: Action): Event => ({ type: "acted", seat: 0, action });
const spreadOf = (...events: Event[]) => dossierOf("Mill", events).spread.map(({ paper }) => paper.name);
const followed = [read("Briefing"), acted({ type: "follow", lead: 1 }), read("1"), read("Ada", false)];

test("a lead replaces the cards on the table, and a record that it unlocks stays in the terminal", () => {
  expect(spreadOf(...followed)).toEqual(["1"]);
  expect(dossierOf("Mill", followed).documents.has("Mill/Ada")).toBe(true);
});

test("a back is laid beside its front, and is where reading resumes", () => {
  const events = [...followed, acted({ type: "dig", lead: 1 }), read("1 back"), read("2")];
  expect(spreadOf(...events)).toEqual(["1", "1 back", "2"]);
  expect(dossierOf("Mill", events).newest).toBe("Mill/1 back");
});

test("an action with nothing to read leaves the cards, and its reward is not theirs", () => {
  const reward: Event = { type: "pool_changed", by: [{ token: "Authority", count: 1 }] };
  const { spread } = dossierOf("Mill", [read("1"), reward, acted({ type: "write_report" }), reward]);
  expect(spread.map(({ effects }) => effects)).toEqual([[reward]]);
});

test("a witness's reply to a miss lies on the table, and is no paper to cite", () => {
  const challenge = { paper: "1", line: 0, with: "Ada" };
  const miss: Event = { type: "confronted", witness: "Ada", challenge, reply: [], tries_left: 1 };
  const { spread, documents } = dossierOf("Mill", [
    ...followed,
    acted({ type: "confront", ...challenge }),
    miss,
  ]);
  expect(spread.map(({ confronted }) => confronted)).toEqual([miss]);
  expect(documents.size).toBe(3);
});

test("an earlier case's card stays apart from this case's card of the same number", () => {
  const past = {
    title: "Weir",
    passed: true,
    score: 9,
    pass_mark: 5,
    recap: [],
    epilogue: [],
    signatures: [],
  };
  const { documents, spread } = dossierOf("Mill", [
    { type: "remembered", past: { ...past, papers: [paper("1")] } },
    read("1"),
  ]);
  expect([...documents.keys()]).toEqual(["Weir/1", "Mill/1"]);
  expect(spread.map(({ key }) => key)).toEqual(["Mill/1"]);
});
