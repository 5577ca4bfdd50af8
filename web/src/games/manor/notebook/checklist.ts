import type { CardSet, View } from "../../../generated/manor";
import { cardsOf, groupsOf } from "../cards";
import type { Inquiry } from "../inquiries";
import { cellKey, isRecorded, type Jottings, type Mark } from "./jottings";

/** A mark that was recorded cannot be changed. One that is implied goes when what implies it goes. */
export type Source = "recorded" | "written" | "implied";
export type Cell = { mark: Mark; source: Source } | undefined;
export type Line = { cells: Cell[]; holder?: number; solution?: Source };

/** A rival showed one of these cards to someone else. */
export type GuessColumn = { inquiry: number; seat: number; cards: number[] };

export type Checklist = { lines: Line[]; columns: GuessColumn[] };

/** Whether what a line says of its card's place rests on the player's own marks, and so is not proved. */
export function isPencilled(line: Line | undefined): boolean {
  const source = line?.holder === undefined ? line?.solution : line.cells[line.holder]?.source;
  return source !== undefined && source !== "recorded";
}

function write(line: Line | undefined, seat: number, mark: Mark, source: Source) {
  if (!line || line.cells[seat]) return;
  line.cells[seat] = { mark, source };
  if (mark === "holds") line.holder = seat;
}

function writeOthersLack(line: Line, source: Source) {
  for (const seat of line.cells.keys()) write(line, seat, "lacks", source);
}

/** Adds what follows at a glance: one holder to a card, and one card of each kind in the envelope. */
function fillIn(lines: Line[], set: CardSet, source: Source) {
  for (const { cards } of groupsOf(set)) {
    const group = cards.flatMap((card) => lines[card] ?? []);
    const unplaced = group.filter(({ holder }) => holder === undefined);
    for (const line of unplaced) {
      if (unplaced.length === 1 || line.cells.every((cell) => cell?.mark === "lacks"))
        line.solution ??= source;
    }
    for (const line of group) {
      if (line.holder !== undefined || line.solution) writeOthersLack(line, source);
    }
  }
}

/** What the game has recorded comes first, so a slip of the player's can never overrule it. */
export function checklistOf(set: CardSet, view: View, inquiries: Inquiry[], jottings: Jottings): Checklist {
  const lines: Line[] = set.cards.map(() => ({ cells: view.players.map(() => undefined) }));
  const columns: GuessColumn[] = [];
  const { marks } = jottings;

  if (view.seat !== undefined) {
    const hand = view.players[view.seat]?.hand ?? [];
    for (const [card, line] of lines.entries())
      write(line, view.seat, hand.includes(card) ? "holds" : "lacks", "recorded");
    const seen = view.players[view.seat]?.accused_wrongly && view.envelope;
    for (const line of seen ? cardsOf(seen).flatMap((card) => lines[card] ?? []) : [])
      line.solution = "recorded";
  }
  for (const { number, theory, passed, shownBy, card } of inquiries) {
    if (!isRecorded(jottings, number)) continue;
    const cards = cardsOf(theory);
    for (const seat of passed) for (const named of cards) write(lines[named], seat, "lacks", "recorded");
    if (shownBy === undefined) continue;
    if (card !== undefined) write(lines[card], shownBy, "holds", "recorded");
    else if (!marks.dismissed.includes(number)) columns.unshift({ inquiry: number, seat: shownBy, cards });
  }
  fillIn(lines, set, "recorded");

  for (const [card, line] of lines.entries()) {
    for (const seat of line.cells.keys()) {
      const mark = marks.cells[cellKey(card, seat)];
      if (mark) write(line, seat, mark, "written");
    }
    if (marks.solution.includes(card) && line.holder === undefined) line.solution ??= "written";
  }
  fillIn(lines, set, "implied");
  return { lines, columns };
}
