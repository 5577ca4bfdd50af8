// The server does not check a note's shape, so each carries its format and is checked as it is read. Typed words
// belong in a member named `text` or `label`: where two edits clash, the server keeps both only for those.

const format = 1;

type Check = (value: unknown) => boolean;
export type Checks<Shape> = Record<keyof Shape, Check>;

export const isText: Check = (value) => typeof value === "string";
export const isFlag: Check = (value) => typeof value === "boolean";
export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
export const listOfAll =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
export const recordOfAll =
  (check: Check): Check =>
  (value) =>
    value instanceof Object && Object.values(value).every(check);
export const shaped =
  (checks: Record<string, Check>): Check =>
  (value) =>
    value instanceof Object &&
    Object.entries(checks).every(([name, check]) => check(Reflect.get(value, name)));

export const asNote = <Shape extends object>(value: Shape) => ({ ...value, format });

/** Undefined for a note of another format or shape. */
export function readNote<Shape>(note: unknown, checks: Checks<Shape>): Shape | undefined {
  return shaped({ ...checks, format: (given) => given === format })(note) ? (note as Shape) : undefined;
}
