// Changes a name wherever a work mentions it.

import { isPair, visit } from "yaml";
import { inFormula } from "../logic/formulas";
import { type Files, isYaml, nameKey, pictureType } from "./files";
import { editYaml, keyOf, writeInto } from "./yaml";

/** `keys` are those above the text, the nearest last. A prose file has none. */
type Rewrite = (text: string, keys: string[], isKey: boolean) => string;

const keySet = (keys: string) => new Set(keys.split(", ").map(nameKey));
const sectionsOfNames = keySet(
  "records, signatures, matches, witnesses, confrontations, actions, events, plot cards, lookups, tokens, " +
    "cast, map, plan, also called, options, was, said, sentences",
);
const notProse = keySet("game, kind, place, skill, picture, file, svg, cover, files, outcome, right, wrong");
const listsOfPapers = keySet("opens, read, choose, closes, with, evidence, seen, unseen, seen before today");
const listsOfFormulas = keySet("shows, rules, claims");
const mapsOfFormulas = keySet("sentences, definitions, options");

export const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

function rewriteFiles(files: Files, folder: string, rewrite: Rewrite): Files {
  const rewriteYaml = (yaml: string) =>
    editYaml(yaml, (document) =>
      visit(document, {
        Scalar(role, scalar, parents) {
          const keys = parents.filter(isPair).map((pair) => nameKey(keyOf(pair)));
          const text = `${scalar.value ?? ""}`;
          const changed = rewrite(text, role === "key" ? keys.slice(0, -1) : keys, role === "key");
          if (changed !== text) writeInto(scalar, changed);
        },
      }),
    );
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => {
      if (!path.startsWith(folder) || pictureType(path)) return [path, content];
      return [path, isYaml(path) ? rewriteYaml(content) : rewrite(content, [], false)];
    }),
  );
}

const holdsFormula = (keys: string[]) =>
  listsOfFormulas.has(keys.at(-1) ?? "") ||
  mapsOfFormulas.has(keys.at(-2) ?? "") ||
  (keys.at(-1) === "about" && keys[0] !== "records");

/** Whole words only, except in scripts that put no spaces between words. */
function replacer(names: Map<string, string>) {
  const spellings = [...names.keys()].sort((one, other) => other.length - one.length);
  const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(spellings.join(""));
  const letter = unspaced ? /\d/ : /[\p{L}\p{M}\p{N}]/u;
  // A picture's path and a blank are matched first, so that they are passed over.
  const kept = "\\([^()\\n]*\\.(?:svg|png|jpe?g|webp)\\)|<[^<>\\s][^<>\\n]*>";
  const pattern = new RegExp(`${kept}|(?:${spellings.map(escaped).join("|")})(?!${letter.source})`, "gu");
  return (text: string) =>
    text.replace(pattern, (found, at: number) =>
      letter.test(text[at - 1] ?? "") ? found : (names.get(found) ?? found),
    );
}

const formulaReplacer = (pairs: [string, string][]) =>
  replacer(
    new Map(
      pairs.flatMap(([from, to]) =>
        [`"${from}"`, `'${from}'`, from].map((spelling) => [spelling, inFormula(to)] as const),
      ),
    ),
  );

/** "Ada Marsh" to "Ada Cole" also changes "Marsh" where it stands alone. */
export function changedWords(from: string, to: string): [string, string][] {
  const [before, after] = [from.split(" "), to.split(" ")];
  const isProper = (word: string) => /^\p{Lu}\p{L}{2,}/u.test(word) && !/^(The|Mrs|Miss|Sir)$/.test(word);
  if (before.length < 2 || before.length !== after.length || !before.slice(1).every(isProper)) return [];
  return before.flatMap((word, at): [string, string][] =>
    isProper(word) && word !== after[at] ? [[word, after[at] ?? ""]] : [],
  );
}

export function renameName(files: Files, folder: string, pairs: [string, string][]): Files {
  const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
  const inProse = replacer(
    new Map([...pairs.map(([from, to]) => [capital(from), capital(to)] as const), ...pairs]),
  );
  const inFormulas = formulaReplacer(pairs);
  return rewriteFiles(files, folder, (text, keys, isKey) => {
    const nearest = keys.at(-1) ?? "";
    if (isKey) return sectionsOfNames.has(nearest) ? inProse(text) : text;
    const namesSet = /^(unknowns|tables)$/.test(keys[0] ?? "") && /^(of|is)$/.test(nearest);
    const isSetting = notProse.has(nearest) && keys.at(-2) !== "sets" && keys[0] !== "sets";
    if (isSetting || namesSet || /^\S+\.(md|txt)$/.test(text)) return text;
    return holdsFormula(keys) ? inFormulas(text) : inProse(text);
  });
}

/** A list's name is often a common word, so prose is left alone. */
export function renameList(files: Files, folder: string, from: string, to: string): Files {
  const inBlank = new RegExp(`<${escaped(from)}( \\d+)?>`, "g");
  const spellings = ["", " 2", " 3"].map((count): [string, string] => [from + count, to + count]);
  const inFormulas = formulaReplacer(spellings);
  return rewriteFiles(files, folder, (text, keys, isKey) => {
    const place = keys.join(" ");
    if (isKey ? place === "sets" : /^(unknowns|tables) .* (of|is)$/.test(place))
      return text === from ? to : text;
    return !isKey && holdsFormula(keys)
      ? inFormulas(text)
      : text.replace(inBlank, (_, count = "") => `<${to}${count}>`);
  });
}

/** Other numbers, such as hours and those in the story, are left alone. */
export function renumberLead(files: Files, folder: string, from: string, to: string): Files {
  const number = escaped(from);
  const asReference = new RegExp(`^((?:dig|choose|second look) )?#?${number}( back)?$`, "i");
  const inLink = new RegExp(`(\\]\\((?:lead|paper)\\s+)${number}((?:\\s+back)?\\))`, "gi");
  return rewriteFiles(files, folder, (text, keys, isKey) => {
    if (isKey) return keys.length === 1 && keys[0] === "leads" && text === from ? to : text;
    if (listsOfPapers.has(keys.at(-1) ?? "") || keys[0] === "walkthroughs")
      return text.replace(asReference, (_, verb = "", side = "") => verb + to + side);
    return text
      .replace(inLink, (_, start, end) => start + to + end)
      .replaceAll(`[${from}](lead)`, `[${to}](lead)`);
  });
}

/** Takes papers that are gone out of every list. A link in a text stays, for the writer to reword. */
export function forgetPapers(files: Files, paths: string[], names: string[]): Files {
  const gone = new Set(names.map(nameKey));
  const forget = (yaml: string) =>
    editYaml(yaml, (document) => {
      const isListed = (parents: readonly unknown[]) => {
        const pair = parents.findLast(isPair);
        return pair !== undefined && listsOfPapers.has(nameKey(keyOf(pair)));
      };
      visit(document, {
        Scalar: (role, { value }, parents) =>
          role !== "key" && isListed(parents) && gone.has(nameKey(`${value}`)) ? visit.REMOVE : undefined,
      });
    });
  return { ...files, ...Object.fromEntries(paths.map((path) => [path, forget(files[path] ?? "")])) };
}
