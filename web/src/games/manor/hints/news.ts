import type { CardSet, Deduction } from "../../../generated/manor";
import type { Line } from "../notebook/checklist";
import { type Marks, withCell } from "../notebook/jottings";

function isShown({ card, seat, held }: Deduction, lines: Line[], set: CardSet): boolean {
  const line = lines[card];
  if (seat !== undefined) return line?.cells[seat]?.mark === (held ? "holds" : "lacks");
  if (held) return line?.solution !== undefined;
  const kind = set.cards[card]?.category;
  const solvedByAnother = lines.some(
    ({ solution }, other) => solution && other !== card && set.cards[other]?.category === kind,
  );
  return line?.holder !== undefined || solvedByAnother;
}

/** The notebook has no mark for a card that some rival holds, when it is not known which. */
export const canBeMarked = ({ seat, held }: Deduction) => seat !== undefined || held;

/** The deductions that the notebook does not show yet: simplest first, but those it cannot take last. */
export function newsIn(deductions: Deduction[], lines: Line[], set: CardSet): Deduction[] {
  const news = deductions.filter((deduction) => !isShown(deduction, lines, set));
  return [...news.filter(canBeMarked), ...news.filter((deduction) => !canBeMarked(deduction))];
}

/** Writes a deduction down, and rubs out the player's marks on that card which it disproves. */
export function withDeduction(marks: Marks, { card, seat, held }: Deduction, seats: number): Marks {
  const others = marks.solution.filter((each) => each !== card);
  if (!held) return seat === undefined ? marks : withCell(marks, card, seat, "lacks");
  let marked = { ...marks, solution: seat === undefined ? [...others, card] : others };
  for (let each = 0; each < seats; each++)
    marked = withCell(marked, card, each, each === seat ? "holds" : undefined);
  return marked;
}
