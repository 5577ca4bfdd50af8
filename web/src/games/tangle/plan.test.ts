import { expect, test } from "vitest";
import type { Chain, Modification, Question, Spot, View } from "../../generated/tangle";
import { afterTap, noPlan, pictureOf, planFor } from "./plan";
import { tileAt } from "./web/spots";

const [open, hidden, free] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 0, y: -2 },
];
const foreseen: Chain[] = [{ leaves: "up", demand: "height", routes: [] }];
const rotate: Modification = { type: "rotate", spot: open, facing: "left" };
const actions: Modification[] = [
  rotate,
  { type: "flip", spot: open },
  { type: "flip", spot: hidden },
  { type: "add", spot: free },
];
const toModify: Question = {
  type: "to_modify",
  may_trace: false,
  previews: actions.map((action) => ({
    action,
    chains: foreseen,
    modified: 1,
    out_of_service: false,
    cover: 9,
  })),
};
const view = {
  web: {
    headquarters: "precinct",
    facing: "up",
    tiles: [
      { spot: open, card: 7, facing: "up", modified: false },
      { spot: hidden, modified: false },
    ],
  },
  chains: [] as Chain[],
  question: toModify,
} as View;

const tap = (question: Question, ...spots: Spot[]) =>
  spots.reduce((plan, spot) => afterTap(question, plan, spot), noPlan);

test("a first tap picks a card, and further taps go round what can be done with it", () => {
  expect(tap(toModify, open)).toEqual({ picked: [open] });
  expect(tap(toModify, open, open).action).toEqual(rotate);
  expect(tap(toModify, open, open, open).action).toEqual({ type: "flip", spot: open });
  expect(tap(toModify, open, open, open, open).action).toEqual(rotate);
});

test("a preview turns the card and shows the chains that would follow", () => {
  const { web, chains, preview } = pictureOf(view, planFor(rotate));
  expect(tileAt(web, open)).toMatchObject({ card: 7, facing: "left" });
  expect({ chains, preview }).toEqual({ chains: foreseen, preview: true });
  expect(pictureOf(view, noPlan)).toMatchObject({ web: view.web, chains: [], preview: false });
});

test("a card that a preview would turn up stays unknown", () => {
  const { web, unknown } = pictureOf(view, tap(toModify, hidden));
  expect(unknown).toEqual(hidden);
  expect(tileAt(web, hidden)?.card).toBeUndefined();
  expect(pictureOf(view, planFor({ type: "flip", spot: open })).unknown).toBeUndefined();
});

test("free places light up only when asked for", () => {
  expect(pictureOf(view, noPlan).lit).not.toContainEqual(free);
  expect(pictureOf(view, { picked: [], adding: true }).lit).toEqual([free]);
});

test("free places light up at once when adding is all that can be done", () => {
  const question = { ...toModify, previews: toModify.previews.slice(-1) };
  expect(pictureOf({ ...view, question }, noPlan).lit).toEqual([free]);
});

test("a Flee is previewed in its neighbour's place, and a Wallflower in the gap", () => {
  const toSwap: Question = { type: "to_swap", spot: open, escapes: [{ spot: hidden, routes: [] }] };
  const swapped = pictureOf({ ...view, question: toSwap }, tap(toSwap, hidden)).web;
  expect([tileAt(swapped, open)?.card, tileAt(swapped, hidden)?.card]).toEqual([undefined, 7]);
  const toPlant: Question = { type: "to_plant", card: 9, spots: [free] };
  expect(tileAt(pictureOf({ ...view, question: toPlant }, tap(toPlant, free)).web, free)?.card).toBe(9);
});

test("a replacement is ready only with the right number of cards", () => {
  const question: Question = { type: "to_replace", count: 2, spots: [open, hidden, free] };
  expect(tap(question, open).action).toBeUndefined();
  expect(tap(question, open, hidden, open)).toEqual({ picked: [hidden] });
  expect(tap(question, open, hidden, free).action).toEqual({ type: "replace", spots: [hidden, free] });
});
