export type Squares = string[][];

export const largestSide = 40;
export const roomLetters = [..."ABCDEFGHIJKL"];

export const brushes = [
  { mark: ".", name: "Corridor", face: "" },
  { mark: "#", name: "Wall", face: "" },
  { mark: "^", name: "Door into the room above", face: "↑" },
  { mark: ">", name: "Door into the room on the right", face: "→" },
  { mark: "v", name: "Door into the room below", face: "↓" },
  { mark: "<", name: "Door into the room on the left", face: "←" },
  ...[..."123456"].map((mark) => ({ mark, name: `Start ${mark}`, face: mark })),
  ...roomLetters.map((mark) => ({ mark, name: `Room ${mark}`, face: mark })),
];

export const resized = (squares: Squares, width: number, height: number): Squares =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => squares[row]?.[column] ?? "#"),
  );

export function squaresOf(map: string): Squares {
  const rows = map.trimEnd().replaceAll(" ", "#").split("\n");
  return resized(
    rows.map((row) => [...row]),
    Math.max(1, ...rows.map(({ length }) => length)),
    rows.length,
  );
}

export const mapOf = (squares: Squares) => squares.map((row) => `${row.join("")}\n`).join("");

/** There is one of each start, so painting one moves it. */
export const painted = (squares: Squares, row: number, column: number, mark: string): Squares =>
  squares.map((marks, y) =>
    marks.map((old, x) => (x === column && y === row ? mark : old === mark && /\d/.test(mark) ? "." : old)),
  );
