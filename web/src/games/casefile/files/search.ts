import type { Block, Paper, Span } from "../../../generated/casefile";

/** Plain letters for comparing. It keeps the text's length, so that places in one are places in the other. */
const fold = (text: string) =>
  text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[^\0-\x7f]/g, (letter) => letter.normalize("NFD").charAt(0))
    .toLowerCase();

/** The words of a query. Words in quotation marks stay together. */
export const termsOf = (query: string) =>
  [...fold(query.normalize()).matchAll(/"([^"]*)"?|[^\s"]+/g)]
    .map(([word, phrase]) => (phrase ?? word).trim())
    .filter(Boolean);

export const wordsOf = (spans: Span[]) =>
  spans
    .map((span) =>
      span.type === "stress_mark"
        ? ""
        : span.type === "signature_link"
          ? `${span.text} ${span.code}`
          : span.text,
    )
    .join("");

function linesOfBlock(block: Block): string[] {
  switch (block.type) {
    case "speech":
      return [`${block.speaker}: ${wordsOf(block.spans)}`];
    case "list":
      return block.items.map(wordsOf);
    case "table":
      return block.rows.map((row) => row.map(wordsOf).join(" · "));
    case "picture":
    case "floor_plan":
      return [block.caption];
    case "scene_break":
      return [];
    default:
      return [wordsOf(block.spans)];
  }
}

export const linesOf = ({ facts, text }: Paper) => [
  ...facts.map(({ label, value }) => `${label}: ${value}`),
  ...text.flatMap(linesOfBlock),
];

/** The text in runs, of which every second one is a match. */
export function splitAt(text: string, terms: string[]): string[] {
  if (terms.length === 0) return [text];
  const longestFirst = terms.toSorted((one, other) => other.length - one.length);
  const pattern = new RegExp(`(${longestFirst.map((term) => term.replace(/[^\w\s]/g, "\\$&")).join("|")})`);
  let at = 0;
  return fold(text)
    .split(pattern)
    .map(({ length }) => {
      at += length;
      return text.slice(at - length, at);
    });
}

const before = 50;
const after = 110;

function excerptOf(lines: string[], terms: string[]): string {
  const found = (line: string) => terms.filter((term) => fold(line).includes(term));
  const line = lines.reduce(
    (best, next) => (found(next).length > found(best).length ? next : best),
    lines[0] ?? "",
  );
  const at = Math.max(0, fold(line).indexOf(found(line)[0] ?? ""));
  const start = at > before ? line.lastIndexOf(" ", at - before) + 1 : 0;
  const end = line.indexOf(" ", at + after);
  return `${start > 0 ? "…" : ""}${end < 0 ? line.slice(start) : `${line.slice(start, end)}…`}`;
}

export type Entry<Item> = { item: Item; title: string; lines: string[] };

/** The entries that hold every term, with those that have them in the title first. */
export function search<Item>(entries: Entry<Item>[], terms: string[]): { item: Item; excerpt: string }[] {
  const inTitle = ({ title }: Entry<Item>) => terms.filter((term) => fold(title).includes(term)).length;
  return entries
    .filter(({ title, lines }) => {
      const all = fold([title, ...lines].join("\n"));
      return terms.every((term) => all.includes(term));
    })
    .sort((one, other) => inTitle(other) - inTitle(one))
    .map(({ item, lines }) => ({ item, excerpt: excerptOf(lines, terms) }));
}
