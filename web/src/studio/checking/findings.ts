// Puts each of the checker's problems at the field that it is about.

import { isMap, isNode, isScalar, isSeq, Scalar } from "yaml";
import type { Listing, Problem } from "../../generated/protocol";
import { type Files, isYaml } from "../files/files";
import { spotId } from "../files/spot";
import { keyOf, type Path, parse } from "../files/yaml";

export type Finding = Problem & {
  isWarning: boolean;
  /** The id of the spot that it is about. */
  spot: string;
  path: Path;
  /** Within a block of text, from 0. */
  cell?: { row: number; column: number };
};

const endOf = (node: unknown) => (isNode(node) ? (node.range?.[1] ?? 0) : 0);
const startOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? Infinity) : Infinity);

function pathTo(node: unknown, offset: number, missing: string | undefined): { path: Path; node: unknown } {
  const within = (step: string | number, inner: unknown) => {
    const found = pathTo(inner, offset, missing);
    return { ...found, path: [step, ...found.path] };
  };
  if (offset < startOf(node)) return { path: [], node };
  // A key that is missing is reported where its map starts.
  if (isMap(node) && missing && startOf(node) === offset) return { path: [missing], node };
  if (isMap(node)) {
    const pair = node.items.findLast(({ key }) => startOf(key) <= offset);
    if (pair) return within(keyOf(pair), pair.value);
  }
  if (isSeq(node)) {
    const place = node.items.findLastIndex((item) => startOf(item) <= offset);
    if (place >= 0) return within(place, node.items[place]);
  }
  return { path: [], node };
}

export function locate(problem: Problem, files: Files, isWarning: boolean): Finding {
  const { file, line, column, cause } = problem;
  const text = files[file];
  if (text === undefined || !isYaml(file) || line === 0)
    return { ...problem, isWarning, spot: spotId(file, []), path: [] };
  const { document, lines } = parse(text);
  const start = lines.lineStarts[line - 1] ?? text.length;
  const written = text.slice(start, lines.lineStarts[line]);
  const indent = Math.max(0, written.search(/\S/));
  // The checker counts a line's bytes.
  const before = new TextDecoder().decode(
    new TextEncoder().encode(written).slice(0, Math.max(0, column - 1)),
  );
  const offset = start + Math.max(indent, Math.min(before.length, written.length - 1));
  const { path, node } = pathTo(document.contents, offset, cause.match(/^"(.*)" is missing\.$/)?.[1]);
  const isInBlock = isScalar(node) && node.type === Scalar.BLOCK_LITERAL && offset < endOf(node);
  const row = isInBlock ? line - lines.linePos(startOf(node)).line - 1 : -1;
  const cell = row >= 0 && column > 0 ? { row, column: before.length - indent } : undefined;
  return { ...problem, isWarning, spot: spotId(file, path), path, cell };
}

export const findingsIn = (listings: Listing[], files: Files): Finding[] => [
  ...listings.flatMap(({ problems }) => problems.map((problem) => locate(problem, files, false))),
  ...listings.flatMap(({ warnings }) => warnings.map((warning) => locate(warning, files, true))),
];

const wordsOfForms = [
  ["Put each between **two stars**, worded as one of `sentences`.", "Add a clue to it."],
  ["Word it as one of `sentences`, with its blanks filled.", "Add the clue again, or take its bold off."],
  [" Each bold passage is a fact, unless the card lists its `facts`.", ""],
  ["with a link or an instruction", "with a link or “Opens these leads”"],
  ["to a paper's `shows`", "as a fact that a paper shows"],
  ["more `citations`", "more papers to be cited"],
  ["Add one with `outcome: failed`.", "Add one for a team that failed."],
  ["List them as [one, two].", ""],
  ["A set has", "A list has"],
  [/^Start one with `\*\*.*/, "Give them a line, with Speech in any text."],
  [/^The nearest is .*/, "Add the clue again, or take its bold off."],
] as const;

const missingParts: Record<string, string> = {
  ask: "question",
  line: "lie",
  with: "paper that contradicts it",
};

/** For a writer who sees forms, without the advice on how to type something into a file. */
export function inPlainWords({ cause, fix }: Problem) {
  const missing = cause.match(/^"(.*)" is missing\.$/)?.[1];
  if (missing) return `The ${missingParts[missing] ?? missing} is missing.`;
  const inForms = (text: string) => wordsOfForms.reduce((so, [old, fresh]) => so.replace(old, fresh), text);
  const advice = inForms(fix).match(/(`[^`]*`|[^.`]|\.(?! ))+\.? ?/g) ?? [];
  const isAboutFiles = (sentence: string) => /`[^`]*(: |:`|inquest )|quotation marks|brackets/.test(sentence);
  const useful = advice.filter((sentence) => !isAboutFiles(sentence)).join("");
  return `${inForms(cause)} ${useful}`.replaceAll("`", "").trim();
}
