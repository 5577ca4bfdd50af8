import {
  type Checks,
  isFlag,
  isText,
  listOfAll,
  optional,
  readNote,
  recordOfAll,
  shaped,
} from "../../../kit/notes";

export type Mark = "holds" | "lacks";

/** What a player has written by hand, as opposed to what the game recorded for them. */
export type Marks = {
  /** By cellKey. */
  cells: Record<string, Mark>;
  /** Cards marked as being in the envelope. */
  solution: number[];
  /** The inquiries whose guess columns have been dismissed. */
  dismissed: number[];
};

/** One seat's notebook, as the server keeps it. */
export type Jottings = {
  marks: Marks;
  autoRecord: boolean;
  /** The inquiries that count while Auto Record is off. */
  recorded: number[];
  /** How far the player has read: the deal is 0, and the answer to inquiry n is n + 1. */
  read: number;
  /** Who read the deal. Whoever takes the seat over is shown it too. */
  reader?: string;
  sawEnvelope: boolean;
};

export const cellKey = (card: number, seat: number) => `${card} ${seat}`;

const numbers = listOfAll(Number.isInteger);
const markChecks: Checks<Marks> = { cells: recordOfAll(isText), solution: numbers, dismissed: numbers };
const checks: Checks<Jottings> = {
  marks: shaped(markChecks),
  autoRecord: isFlag,
  recorded: numbers,
  read: Number.isInteger,
  reader: optional(isText),
  sawEnvelope: isFlag,
};

export function readJottings(note: unknown, autoRecord: boolean): Jottings {
  const blank: Jottings = {
    marks: { cells: {}, solution: [], dismissed: [] },
    autoRecord,
    recorded: [],
    read: -1,
    sawEnvelope: false,
  };
  return readNote(note, checks) ?? blank;
}

export const readMarks = (note: unknown) => readNote(note, markChecks);

export const isRecorded = (jottings: Jottings, inquiry: number) =>
  jottings.autoRecord || jottings.recorded.includes(inquiry);

export function withCell(marks: Marks, card: number, seat: number, mark: Mark | undefined): Marks {
  const { [cellKey(card, seat)]: _old, ...cells } = marks.cells;
  return { ...marks, cells: mark ? { ...cells, [cellKey(card, seat)]: mark } : cells };
}

export const toggled = (items: number[], item: number) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
