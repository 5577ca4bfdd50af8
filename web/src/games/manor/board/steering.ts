// Turns taps and keys into a choice among the places that the server says can be reached.

import type { Board, Place, Square, ToMove } from "../../../generated/manor";
import { placeAt, placeKey } from "./geometry";

/** An entry of the question's `reach`, or a room to go straight to. */
export type Target = { stop: number } | { dash: number };

const stopAt = (moves: ToMove, place: Place) =>
  moves.reach.findIndex((reach) => placeKey(reach.place) === placeKey(place));

/** The path to a stop, starting where the piece stands. */
export function pathTo(moves: ToMove, stop: number): Place[] {
  const reach = moves.reach[stop];
  if (!reach) return [];
  return stop === 0 ? [reach.place] : [...pathTo(moves, reach.from), reach.place];
}

/** The room itself if the roll allows, and otherwise as near to it as possible. */
export function toward(moves: ToMove, room: number): Target {
  const approach = moves.approaches.find((each) => each.room === room);
  return approach?.remaining !== 0 && moves.dash_to.includes(room)
    ? { dash: room }
    : { stop: approach?.stop ?? 0 };
}

/** A tap on a square that is out of reach goes as near to it as the roll allows. */
export function tapped(board: Board, moves: ToMove, square: Square): Target {
  const place = placeAt(board, square);
  if (place.type === "in_room") return toward(moves, place.room);
  const distances = moves.reach.map(({ place: stop, may_stop }) =>
    may_stop && stop.type === "square"
      ? Math.hypot(stop.x - square.x, stop.y - square.y)
      : Number.POSITIVE_INFINITY,
  );
  return { stop: distances.indexOf(Math.min(...distances)) };
}

/** One step from a stop in a direction. Out of a room it takes the door that faces that way, if there is one. */
export function stepped(board: Board, moves: ToMove, stop: number, by: Square): number | undefined {
  const place = moves.reach[stop]?.place;
  if (!place) return undefined;
  let next: Place | undefined;
  if (place.type === "in_room") {
    const doors = board.doors.filter(({ room }) => room === place.room);
    const facing = doors.find(
      ({ inside, outside }) => outside.x - inside.x === by.x && outside.y - inside.y === by.y,
    );
    const door = facing ?? (stop === 0 ? doors[0] : undefined);
    next = door && { type: "square", ...door.outside };
  } else {
    const ahead = { x: place.x + by.x, y: place.y + by.y };
    next = placeAt(board, ahead);
    const isDoor = board.doors.some(
      ({ inside, outside }) =>
        inside.x === ahead.x && inside.y === ahead.y && outside.x === place.x && outside.y === place.y,
    );
    if (next.type === "in_room" && !isDoor) return undefined;
  }
  const found = next ? stopAt(moves, next) : -1;
  return found >= 0 ? found : undefined;
}
