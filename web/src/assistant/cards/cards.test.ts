import { describe, expect, test } from "vitest";
import {
  headedByFirstCards,
  headingAsCard,
  joinedToPrevious,
  leftOut,
  listText,
  moved,
  renamed,
  split,
} from "./arranging";
import { fragmentOf, linkMark, listIn, withList } from "./savedLists";

const categories = [
  { name: "Trees", cards: ["Ash", "Elm", "Oak"] },
  { name: "Weapons", cards: ["Net"] },
];
const elm = { category: 0, card: 1 };
const net = { category: 1, card: 0 };

describe("correcting a list", () => {
  test.each([
    [moved(categories, elm, 1), "Trees: Ash, Oak / Weapons: Net, Elm"],
    [moved(categories, elm, 2), "Trees: Ash, Oak / Weapons: Net / Suspects: Elm"],
    [moved(categories, net, 0), "Trees: Ash, Elm, Oak, Net"],
    [leftOut(categories, elm), "Trees: Ash, Oak / Weapons: Net"],
    [split(categories, elm, "first"), "Trees: Ash / Suspects: Elm, Oak / Weapons: Net"],
    [split(categories, elm, "heading"), "Trees: Ash / Elm: Oak / Weapons: Net"],
    [split(categories, { category: 0, card: 0 }, "heading"), "Ash: Elm, Oak / Weapons: Net"],
    [headedByFirstCards(categories.slice(0, 1)), "Ash: Elm, Oak"],
    [headingAsCard(categories, 0), "Suspects: Trees, Ash, Elm, Oak / Weapons: Net"],
    [joinedToPrevious(categories, 1), "Trees: Ash, Elm, Oak, Net"],
    [renamed(categories, elm, "Elm, old"), 'Trees: Ash, "Elm, old", Oak / Weapons: Net'],
    [renamed(categories, { category: 1 }, "Gear"), "Trees: Ash, Elm, Oak / Gear: Net"],
  ])("correction %#", (corrected, text) => {
    expect(listText(corrected).replaceAll("\n\n", " / ")).toBe(text);
  });

  test("however many categories are made, each has a name of its own", () => {
    let list = [{ name: "rooms", cards: [..."abcdefghij"] }];
    for (let card = 9; card > 0; card--) list = split(list, { category: 0, card }, "first");
    expect(new Set(list.map(({ name }) => name.toLowerCase()).filter(Boolean)).size).toBe(10);
  });
});

describe("saved lists", () => {
  const list = {
    name: "Gran’s box 🦊",
    categories: [...categories, { name: "部屋", cards: ['"#1"?', "<b>~ÿ>"] }],
  };

  test("a link carries any names whole, in letters that a chat leaves alone", () => {
    expect(fragmentOf(list)).toMatch(/^#cards=[\w-]+$/);
    expect(listIn(fragmentOf(list))).toEqual(list);
  });

  test("a damaged link gives no list", () => {
    const others = ["{}", "[]", '[["Box"]]', '[["Box"],["Who",1]]'].map((json) => linkMark + btoa(json));
    for (const fragment of [fragmentOf(list).slice(0, -4), `${linkMark}%`, ...others])
      expect(listIn(fragment)).toBeUndefined();
  });

  test("a list replaces only one of the same name", () => {
    const attic = { name: "Attic", categories };
    expect(withList([list], attic)).toEqual([attic, list]);
    expect(withList([attic, list], { ...list, categories })).toEqual([attic, { ...list, categories }]);
  });
});
