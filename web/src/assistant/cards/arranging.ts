// The corrections that can be made to the reading of a pasted list.

import type { Category } from "../../generated/assistant";
import { capitalised } from "../../kit/words";

/** A card by its place in its category, or with none the category's heading. */
export type Place = { category: number; card?: number };

const usualNames = ["Suspects", "Weapons", "Rooms", "Motives"];

/** Drops categories that have no cards, and names those that have no name. */
function tidied(categories: Category[]): Category[] {
  const kept = categories.filter(({ cards }) => cards.length > 0);
  const taken = new Set(kept.map(({ name }) => name.toLowerCase()));
  const spare = [...usualNames, ...kept.map((_, index) => `Category ${index + 1}`)].filter(
    (name) => !taken.has(name.toLowerCase()),
  );
  return kept.map(({ name, cards }) => ({ name: name || (spare.shift() ?? ""), cards }));
}

const replaced = (categories: Category[], at: number, change: (old: Category) => Category | Category[]) =>
  categories.flatMap((old, index) => (index === at ? change(old) : old));

const lifted = (categories: Category[], { category, card }: Place) =>
  replaced(categories, category, ({ name, cards }) => ({
    name,
    cards: cards.filter((_, at) => at !== card),
  }));

export const nameAt = (categories: Category[], { category, card }: Place) =>
  (card === undefined ? categories[category]?.name : categories[category]?.cards[card]) ?? "";

export const renamed = (categories: Category[], { category, card }: Place, to: string) =>
  replaced(categories, category, ({ name, cards }) =>
    card === undefined ? { name: to, cards } : { name, cards: cards.with(card, to) },
  );

export const leftOut = (categories: Category[], place: Place) => tidied(lifted(categories, place));

/** One past the last category makes a new one. */
export function moved(categories: Category[], place: Place, to: number): Category[] {
  const card = nameAt(categories, place);
  const rest = [...lifted(categories, place), { name: "", cards: [] }];
  return tidied(replaced(rest, to, ({ name, cards }) => ({ name, cards: [...cards, card] })));
}

/** The card and those after it become a category of their own, with the card as its first or as its heading. */
export const split = (categories: Category[], { category, card = 0 }: Place, as: "first" | "heading") =>
  tidied(
    replaced(categories, category, ({ name, cards }) => {
      const [first = "", ...rest] = cards.slice(card);
      const after = as === "heading" ? { name: first, cards: rest } : { name: "", cards: [first, ...rest] };
      return [{ name, cards: cards.slice(0, card) }, after];
    }),
  );

export const headedByFirstCards = (categories: Category[]) =>
  tidied(categories.map(({ cards: [name = "", ...cards] }) => ({ name, cards })));

export const headingAsCard = (categories: Category[], category: number) =>
  tidied(replaced(categories, category, ({ name, cards }) => ({ name: "", cards: [name, ...cards] })));

export const joinedToPrevious = (categories: Category[], category: number) =>
  replaced(categories, category - 1, ({ name, cards }) => ({
    name,
    cards: [...cards, ...(categories[category]?.cards ?? [])],
  })).toSpliced(category, 1);

/** A list that the server reads back as the same cards. */
export function listText(categories: Category[]): string {
  const quoted = (name: string) => (/[,;:|]| and |\.$/.test(name) ? `"${name}"` : name);
  return categories
    .map(({ name, cards }) => `${quoted(capitalised(name))}: ${cards.map(quoted).join(", ")}`)
    .join("\n\n");
}
