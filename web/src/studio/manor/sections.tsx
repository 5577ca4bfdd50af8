import type { Section } from "../editor/desk";
import type { Work } from "../files/work";
import { Board } from "./Board";
import { CardList, SetFront } from "./CardSet";

const categories = [
  ["Suspects", "Suspect", "From 6 to 10. Their pictures are the playing pieces too."],
  ["Weapons", "Weapon", "From 3 to 10."],
  ["Rooms", "Room", "From 3 to 12. A set fits a board with as many rooms, and the usual board has nine."],
  ["Motives", "Motive", "None, or from 3 to 10 for the motives game."],
] as const;

export function manorSections({ top, kind }: Work): Section[] {
  if (kind === "board")
    return [{ pages: [{ id: "opening", title: "The board", covers: [top], body: <Board />, wide: true }] }];
  const lists = categories.map(([title, one, advice]) => {
    const at = top.at(title.toLowerCase());
    return { id: title, title, covers: [at], body: <CardList at={at} one={one} advice={advice} /> };
  });
  return [{ pages: [{ id: "opening", title: "The set", covers: [top], body: <SetFront /> }, ...lists] }];
}
