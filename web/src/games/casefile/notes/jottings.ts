// What the team writes for itself. Each is a team note of its own, so that two writers seldom collide.

import type { WriteNote } from "../../../kit/game";
import { asNote, type Checks, isText, listOfAll, optional, readNote, recordOfAll } from "../../../kit/notes";
import { listOf } from "../../../kit/words";

export const pinKinds = ["person", "evidence", "place", "date", "idea"] as const;
export type PinKind = (typeof pinKinds)[number];

/** A `source` is a document's key. `editors` has a name to a line, so that two edits at once merge. */
export type Note = { text: string; author: string; editors?: string; written: number; source?: string };
export type Pin = { kind: PinKind; text: string; x: number; y: number; source?: string };
export type Thread = { from: string; to: string; label: string };

/** No option is "I don't know". `words` goes by the place of a blank, so that two people's edits merge. */
export type DraftAnswer = {
  table: string;
  option?: number;
  words?: Record<string, string>;
  cites?: string[];
};

type Shapes = {
  note: Note;
  pin: Pin;
  string: Thread;
  bookmark: { source: string };
  /** By a signature's code. */
  description: { text: string };
  /** The final report as it stands. */
  answer: DraftAnswer;
};

export type Jottings = { [Kind in keyof Shapes]: Map<string, Shapes[Kind]> };
/**
 * `base` is the version that the edit began from, or null for none. With no `base`, the last write wins.
 * It resolves as a WriteNote does.
 */
export type Jot = <Kind extends keyof Shapes>(
  kind: Kind,
  id: string,
  value: Shapes[Kind] | null,
  base?: Shapes[Kind] | null,
) => Promise<unknown>;

const checks: { [Kind in keyof Shapes]: Checks<Shapes[Kind]> } = {
  note: {
    text: isText,
    author: isText,
    editors: optional(isText),
    written: Number.isFinite,
    source: optional(isText),
  },
  pin: {
    kind: (value) => pinKinds.some((kind) => kind === value),
    text: isText,
    x: Number.isFinite,
    y: Number.isFinite,
    source: optional(isText),
  },
  string: { from: isText, to: isText, label: isText },
  bookmark: { source: isText },
  description: { text: isText },
  answer: {
    table: isText,
    option: optional(Number.isInteger),
    words: optional(recordOfAll(isText)),
    cites: optional(listOfAll(isText)),
  },
};

function readKind<Kind extends keyof Shapes>(items: Record<string, unknown>, kind: Kind) {
  const found = new Map<string, Shapes[Kind]>();
  for (const [item, value] of Object.entries(items)) {
    const jotting = item.startsWith(`${kind}.`) && readNote<Shapes[Kind]>(value, checks[kind]);
    if (jotting) found.set(item.slice(kind.length + 1), jotting);
  }
  return found;
}

export function readJottings(items: Record<string, unknown>): Jottings {
  const pin = readKind(items, "pin");
  // One player may tie a string just as another takes its pin down.
  const tied = [...readKind(items, "string")].filter(([, { from, to }]) => pin.has(from) && pin.has(to));
  return {
    note: readKind(items, "note"),
    pin,
    string: new Map(tied),
    bookmark: readKind(items, "bookmark"),
    description: readKind(items, "description"),
    answer: readKind(items, "answer"),
  };
}

const editorsOf = ({ editors }: Note) => editors?.split("\n") ?? [];

export function editedBy(note: Note, name: string, text: string): Note {
  const isCredited = name === note.author || editorsOf(note).includes(name);
  return isCredited ? { ...note, text } : { ...note, text, editors: [...editorsOf(note), name].join("\n") };
}

export const creditOf = (note: Note) =>
  note.editors ? `${note.author}, edited by ${listOf(editorsOf(note))}` : note.author;

export const jotWith =
  (write: WriteNote): Jot =>
  (kind, id, value, base) =>
    write(`${kind}.${id}`, value && asNote(value), base === undefined ? null : base ? asNote(base) : {});

/** Two people's words are merged as two lines, which a field of one line would run together. */
export const oneLine = (text: string) => text.replace(/\n+/g, " / ");

export const freshId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** Two players who tie the same pins write the same item. */
export const stringId = (one: string, other: string) => [one, other].sort().join("-");
