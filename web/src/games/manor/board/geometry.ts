import type { Board, Door, Place, Square } from "../../../generated/manor";

/** The side of a square, in the drawing's units. */
export const unit = 32;

export type Point = { x: number; y: number };
export type Box = Point & { width: number; height: number };

const markAt = (board: Board, x: number, y: number) => board.rows[y]?.[x] ?? "#";
export const letterOf = (room: number) => String.fromCharCode(65 + room);

export function placeAt(board: Board, { x, y }: Square): Place {
  const mark = markAt(board, x, y);
  return mark === "." || mark === "#"
    ? { type: "square", x, y }
    : { type: "in_room", room: mark.charCodeAt(0) - 65 };
}

export const placeKey = (place: Place) =>
  place.type === "square" ? `${place.x},${place.y}` : `room ${place.room}`;

export function squaresMarked(board: Board, mark: string): Square[] {
  return board.rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? [{ x, y }] : [])));
}

export const areaPath = (squares: Square[]) =>
  squares.map(({ x, y }) => `M${x * unit} ${y * unit}h${unit}v${unit}h${-unit}z`).join("");

/** A wall stands wherever two different kinds of square meet, except at a door. */
export function wallsPath(board: Board): string {
  const between = (a: Square, b: Square) => `${a.x + b.x},${a.y + b.y}`;
  const doors = new Set(board.doors.map(({ outside, inside }) => between(outside, inside)));
  const isWall = (a: Square, b: Square) =>
    markAt(board, a.x, a.y) !== markAt(board, b.x, b.y) && !doors.has(between(a, b));
  let path = "";
  for (let y = 0; y <= board.rows.length; y++) {
    for (let x = 0; x <= (board.rows[0]?.length ?? 0); x++) {
      if (isWall({ x, y }, { x, y: y - 1 })) path += `M${x * unit} ${y * unit}h${unit}`;
      if (isWall({ x, y }, { x: x - 1, y })) path += `M${x * unit} ${y * unit}v${unit}`;
    }
  }
  return path;
}

/** The largest rectangle inside a room, where its name, furniture and pieces go. */
export function heartOf(board: Board, room: number): Box {
  const letter = letterOf(room);
  let best = { x: 0, y: 0, width: 0, height: 0 };
  for (const { x, y } of squaresMarked(board, letter)) {
    let width = Number.POSITIVE_INFINITY;
    for (let height = 1; markAt(board, x, y + height - 1) === letter; height++) {
      let run = 0;
      while (run < width && markAt(board, x + run, y + height - 1) === letter) run++;
      width = run;
      if (width * height > best.width * best.height) best = { x, y, width, height };
    }
  }
  return { x: best.x * unit, y: best.y * unit, width: best.width * unit, height: best.height * unit };
}

/** The widest stretch of a room's row that no door swings into, where words can go. */
export function nameplateOf(board: Board, heart: Box, row: number): { x: number; width: number } {
  const doors = board.doors
    .map(({ inside }) => ({ x: inside.x * unit, y: inside.y * unit }))
    .filter(({ x, y }) => y === row && x >= heart.x && x < heart.x + heart.width)
    .sort((a, b) => a.x - b.x);
  const starts = [heart.x, ...doors.map(({ x }) => x + unit)];
  const stretches = starts.map((x, at) => ({ x, width: (doors[at]?.x ?? heart.x + heart.width) - x }));
  return stretches.reduce((widest, stretch) => (stretch.width > widest.width ? stretch : widest));
}

/** Attributes that fit a line of text in a width. Where smaller letters could not be read, it narrows them. */
export function lettering(text: string, width: number, largest: number) {
  const smallest = 9;
  const lettersToAnEm = 1.7;
  const fitting = (lettersToAnEm * width) / text.length;
  if (fitting >= smallest) return { fontSize: Math.max(smallest, Math.min(largest, fitting)) };
  return { fontSize: smallest, textLength: Math.max(width, unit) - 6, lengthAdjust: "spacingAndGlyphs" };
}

export const centreOf = ({ x, y }: Square): Point => ({ x: (x + 0.5) * unit, y: (y + 0.5) * unit });

/** Where a seat's piece stands. Each seat has its own spot in every room, so pieces never shuffle about. */
export function spotFor(hearts: Box[], place: Place, seat: number): Point {
  if (place.type === "square") return centreOf(place);
  const { x, y, width, height } = hearts[place.room] ?? { x: 0, y: 0, width: 0, height: 0 };
  const column = [0, 1, -1][seat % 3] ?? 0;
  const row = seat < 3 ? -0.5 : 0.5;
  return {
    x: x + width / 2 + column * Math.min(1.5 * unit, width / 3.2),
    y: y + height * 0.62 + row * Math.min(1.5 * unit, height / 3.2),
  };
}

/** The points that a piece passes along a path, going through doorways and not walls. */
export function trailOf(board: Board, hearts: Box[], path: Place[], seat: number): Point[] {
  const doorway = (room: Place, step: Place | undefined): Point[] => {
    if (room.type !== "in_room" || step?.type !== "square") return [];
    const isIt = (door: Door) =>
      door.room === room.room && door.outside.x === step.x && door.outside.y === step.y;
    return board.doors.filter(isIt).map(({ inside }) => centreOf(inside));
  };
  return path.flatMap((place, at) => [
    ...doorway(place, path[at - 1]),
    spotFor(hearts, place, seat),
    ...doorway(place, path[at + 1]),
  ]);
}
