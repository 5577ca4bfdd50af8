import type { Event, View } from "../../generated/foxtrail";

/** One picture of an event being acted out: milliseconds of movement, then of time to take it in. */
export type Frame = { view: View; moment: Event; moving: number; resting: number };

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The frames that lead from a view through the events that followed it. */
export function framesOf(before: View, events: Event[]): Frame[] {
  const view = { ...before, question: undefined };
  return events.flatMap((moment): Frame[] => {
    switch (moment.type) {
      case "rolled":
        return [{ view, moment, moving: 650, resting: 350 }];
      case "walked":
        return moment.path.map((square) => ({
          view: { ...view, pawns: view.pawns.map((pawn, seat) => (seat === moment.seat ? square : pawn)) },
          moment,
          moving: 190,
          resting: 0,
        }));
      case "fox_ran":
        return range(moment.to - view.fox).map((step) => {
          const fox = view.fox + step + 1;
          return { view: { ...view, fox }, moment, moving: 300, resting: fox === moment.to ? 900 : 0 };
        });
      case "turn_began": {
        // An answer that shows only once must not be whisked away by a quick teammate.
        const fleeting = "clue" in view.phase && view.markers.at(-1)?.worn === undefined;
        return fleeting && !before.question ? [{ view, moment, moving: 0, resting: 2000 }] : [];
      }
      default:
        return [];
    }
  });
}
