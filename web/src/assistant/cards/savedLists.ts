import type { Category } from "../../generated/assistant";
import { fittedName } from "../setup/dealing";

export type SavedList = { name: string; categories: Category[] };

export const linkMark = "#cards=";
const longestFragment = 32_000;

export const sameCards = (a: Category[], b: Category[]) => JSON.stringify(a) === JSON.stringify(b);

/** It takes the place of a list with the same name. */
export const withList = (lists: SavedList[], list: SavedList) =>
  [...lists.filter(({ name }) => name !== list.name), list].toSorted((a, b) => a.name.localeCompare(b.name));

/** The whole list goes in the link's fragment, so that no server needs to keep it or sees it. */
export function fragmentOf({ name, categories }: SavedList): string {
  const rows = [[name], ...categories.map(({ name, cards }) => [name, ...cards])];
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(rows))));
  return linkMark + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const isRow = (row: unknown): row is string[] =>
  Array.isArray(row) && row.every((name) => typeof name === "string");

/** Undefined if the link is damaged. */
export function listIn(fragment: string): SavedList | undefined {
  if (fragment.length > longestFragment) return undefined;
  try {
    const bytes = atob(fragment.slice(linkMark.length).replaceAll("-", "+").replaceAll("_", "/"));
    const rows: unknown = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))),
    );
    if (!Array.isArray(rows) || !rows.every(isRow)) return undefined;
    const [title, ...categories] = rows.map(([name = "", ...cards]) => ({ name, cards }));
    return title && categories.length > 0 ? { name: fittedName(title.name), categories } : undefined;
  } catch {
    return undefined;
  }
}
