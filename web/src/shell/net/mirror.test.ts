import { expect, test } from "vitest";
import { formerName, type Sight } from "./mirror";

test("an event is credited to whoever had the seat when it happened", () => {
  const events = [{}, {}, {}];
  const earlier_players = [
    { seat: 1, names: ["Bo", "Cy"], until_event: 1 },
    { seat: 1, names: ["Tock"], until_event: 2 },
  ];
  const sight = { events, earlier_players } as Sight;
  expect(events.map((event) => formerName(sight, 1, event))).toEqual(["Bo and Cy", "Tock", undefined]);
  expect(formerName(sight, 0, events[0])).toBeUndefined();
  expect(formerName(sight, 1, undefined)).toBeUndefined();
});
