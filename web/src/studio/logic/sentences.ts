// The library of sentences. Each gives both the words and the logic, for whatever lists a case has.

import { escaped } from "../files/renaming";
import { blank, blanksIn, inFormula, unquoted } from "./formulas";
import { type List, roleOf, rolesIn, type Unknown, type World } from "./world";

/** The words and the formula have the same blanks, in angle brackets. */
export type Sentence = { words: string; formula: string };
export type Filled = Sentence & { filling: Record<string, string> };

type Predicate = { words: string; formula: (who: string) => string; unknown?: Unknown; isPlain?: boolean };

const plainForms: Record<string, string> = {
  ate: "eat",
  came: "come",
  carried: "carry",
  drank: "drink",
  had: "have",
  left: "leave",
  sat: "sit",
  saw: "see",
  took: "take",
  wore: "wear",
};

function denied(verb: string) {
  const [first = "", ...rest] = verb.split(" ");
  if (/^(was|is|were|are|could|can)$/.test(first)) return [first, "not", ...rest].join(" ");
  return Object.hasOwn(plainForms, first)
    ? ["did not", plainForms[first], ...rest].join(" ")
    : `never ${verb}`;
}

const isTimes = ({ members }: List) => members.every((member) => /^\d+:\d\d$/.test(member));
const isNumbered = ({ members }: List) => members.every((member) => /(^|\s)\d+$/.test(member));

/** What can be said of one member of a list. `other` is the blank for a second member. */
function predicatesOf(unknown: Unknown, other: string): Predicate[] {
  const { of, is, verb } = unknown;
  const about = (who: string) => `${inFormula(unknown.name)}(${who})`;
  if (!is) {
    return [
      { words: verb, formula: about, unknown },
      { words: denied(verb), formula: (who) => `not ${about(who)}`, unknown },
    ];
  }
  const value = is === of ? other : `<${is.name}>`;
  const [action] = verb.split(" ");
  const comparisons: Predicate[] = isTimes(is)
    ? [
        { words: `${action} before ${other}`, formula: (who) => `${about(who)} < ${about(other)}` },
        { words: `${action} after ${other}`, formula: (who) => `${about(other)} < ${about(who)}` },
      ]
    : isNumbered(is)
      ? [{ words: `${action} next to ${other}`, formula: (who) => `gap(${about(who)}, ${about(other)}) = 1` }]
      : [];
  return [
    { words: `${verb} ${value}`, formula: (who) => `${about(who)} = ${value}`, unknown, isPlain: true },
    { words: `${denied(verb)} ${value}`, formula: (who) => `${about(who)} != ${value}`, unknown },
    ...comparisons,
  ];
}

function sentencesAbout(world: World, list: List): Sentence[] {
  const [one, another] = [`<${list.name}>`, `<${list.name} 2>`];
  const traits = world.unknowns.filter(({ of }) => of === list);
  const predicates = (other: string) => traits.flatMap((trait) => predicatesOf(trait, other));
  const ofNamed = predicates(another).map(({ words, formula }) => ({
    words: `${one} ${words}`,
    formula: formula(one),
  }));
  const ofEither = predicates(`<${list.name} 3>`)
    .filter(({ isPlain }) => isPlain)
    .map(({ words, formula }) => ({
      words: `either ${one} or ${another} ${words}`,
      formula: `${formula(one)} or ${formula(another)}`,
    }));
  const ofRoles = rolesIn(world, list).flatMap((role) => {
    const [words, name] = [roleOf(role), inFormula(role.name)];
    return [
      ...predicates(one).map((said) => ({ words: `${words} ${said.words}`, formula: said.formula(name) })),
      { words: `${words} was ${one}`, formula: `${name} = ${one}` },
      { words: `${words} was not ${one}`, formula: `${name} != ${one}` },
      {
        words: `${words} was either ${one} or ${another}`,
        formula: `${name} = ${one} or ${name} = ${another}`,
      },
    ];
  });
  const ofWhoever = traits.flatMap((trait) => {
    const [known] = trait.distinct && trait.is !== list ? predicatesOf(trait, one) : [];
    if (!known) return [];
    return predicates(one)
      .filter(({ unknown }) => !unknown || unknown.is !== trait.is)
      .map(({ words, formula }) => ({
        words: `whoever ${known.words} ${words}`,
        formula: `some(v in ${inFormula(list.name)}, ${known.formula("v")} and ${formula("v")})`,
      }));
  });
  return [...ofNamed, ...ofEither, ...ofRoles, ...ofWhoever];
}

export function sentencesOf(world: World): Sentence[] {
  const plainFacts = world.unknowns.filter(({ of, is }) => !of && !is);
  return [
    ...world.lists.flatMap((list) => sentencesAbout(world, list)),
    ...plainFacts.flatMap(({ name }) => [
      { words: name, formula: inFormula(name) },
      { words: `it is not so that ${name}`, formula: `not ${inFormula(name)}` },
    ]),
  ];
}

export const wordsOf = ({ words, filling }: Filled) =>
  words.replace(blank, (_, name) => filling[name] ?? "…");

export const formulaOf = ({ formula, filling }: Filled) =>
  formula.replace(blank, (_, name) => inFormula(filling[name] ?? ""));

/** As a Whispers case lists it, where a formula names each blank without its brackets. */
export const meaningOf = ({ formula }: Sentence) => formula.replace(blank, (_, name) => inFormula(name));

function readAs(sentence: Sentence, formula: string, isMember: (blank: string, name: string) => boolean) {
  const blanks = blanksIn(sentence.formula);
  const pattern = sentence.formula
    .split(blank)
    .map((part, at) => (at % 2 === 0 ? escaped(part) : `("[^"]*"|'[^']*'|[^()=<>!,]+?)`));
  const found = formula
    .match(new RegExp(`^${pattern.join("")}$`))
    ?.slice(1)
    .map(unquoted);
  if (!found?.every((name, at) => isMember(blanks[at] ?? "", name))) return undefined;
  const filled = {
    ...sentence,
    filling: Object.fromEntries(blanks.map((name, at) => [name, found[at] ?? ""])),
  };
  return blanks.every((name, at) => filled.filling[name] === found[at]) ? wordsOf(filled) : undefined;
}

/** A formula in words, if the library has a sentence for it, or for each side of an "if" or an "or". */
export function inWords(
  formula: string,
  library: Sentence[],
  isMember: (blank: string, name: string) => boolean,
): string | undefined {
  const simply = (part = "") => {
    for (const sentence of library) {
      const words = readAs(sentence, part, isMember);
      if (words) return words;
    }
    return undefined;
  };
  const joined = (pattern: RegExp, join: (first: string, second: string) => string) => {
    const [first, second] = formula.match(pattern)?.slice(1).map(simply) ?? [];
    return first && second && join(first, second);
  };
  return (
    simply(formula) ??
    joined(/^if (.+) then (.+)$/, (first, second) => `if ${first}, then ${second}`) ??
    joined(/^\((.+)\) or \((.+)\)$/, (first, second) => `${first}, or else ${second}`)
  );
}
