import type { Event, Theory } from "../../generated/manor";

/** One guess, and how the table answered it. */
export type Inquiry = {
  /** Counted from 0 through the game. */
  number: number;
  asker: number;
  theory: Theory;
  passed: number[];
  shownBy?: number;
  /** Known only to the two players concerned. */
  card?: number;
  settled: boolean;
};

export function inquiriesIn(events: readonly Event[], seats: number): Inquiry[] {
  const inquiries: Inquiry[] = [];
  for (const event of events) {
    const open = inquiries.at(-1);
    if (event.type === "guessed") {
      inquiries.push({
        number: inquiries.length,
        asker: event.seat,
        theory: event.theory,
        passed: [],
        settled: false,
      });
    } else if (event.type === "passed" && open) {
      open.passed.push(event.seat);
      open.settled = open.passed.length === seats - 1;
    } else if (event.type === "showed" && open) {
      Object.assign(open, { shownBy: event.seat, card: event.card, settled: true });
    }
  }
  return inquiries;
}

/** The rivals to whom a seat has shown one of its cards. */
export function seenBy(inquiries: Inquiry[], seat: number | undefined, card: number): number[] {
  const shows = inquiries.filter((inquiry) => inquiry.shownBy === seat && inquiry.card === card);
  return [...new Set(shows.map(({ asker }) => asker))].sort();
}
