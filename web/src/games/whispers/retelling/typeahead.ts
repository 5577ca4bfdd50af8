import type { Language } from "../../../generated/whispers";
import type { Phrase } from "../wording";

/** What a reading pays for each thing that the typist left out or added. The cheapest is offered first. */
const costs = { shortened: 0.1, skipped: 1, emptyBlank: 3, sameWordTwice: 4, skippedDenial: 5, stray: 100 };
const denials = new Set(["no", "not", "never", "neither", "nor", "nobody", "none", "nothing"]);
/** It also bounds the readings kept at each place in a sentence: four blanks of 26 words have 456,976. */
const mostOffers = 12;

/** Words, numbers and symbols, without case, accents or punctuation. */
export const termsOf = (text: string): string[] =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/n['’]t\b/g, " not")
    .replace(/['’]s\b/g, "")
    .match(/[\p{L}\p{N}]+|\p{S}/gu) ?? [];

/** A way to read the first so many typed terms as the start of a sentence. */
type Reading = { used: number; cost: number; words: Phrase["words"] };

const paying = (reading: Reading, cost: number): Reading => ({ ...reading, cost: reading.cost + cost });

const byCost = (one: Reading, other: Reading) => one.cost - other.cost;

/** The cheapest few different readings for each number of typed terms. */
function cheapest(readings: Reading[]): Reading[] {
  const kept: Reading[][] = [];
  for (const reading of readings.sort(byCost)) {
    const rivals = kept[reading.used] ?? [];
    kept[reading.used] = rivals;
    if (rivals.length === mostOffers) continue;
    if (!rivals.some(({ words }) => words.every((word, at) => word === reading.words[at])))
      rivals.push(reading);
  }
  return kept.flat();
}

/** Each term may be passed over, or be what the next typed term begins. */
function readTerms(from: Reading[], terms: string[], typed: string[], skipping: number): Reading[] {
  let readings = from;
  for (const term of terms) {
    const next = readings.flatMap((reading) => {
      const passed = paying(reading, denials.has(term) ? costs.skippedDenial : skipping);
      const letters = typed[reading.used];
      if (letters === undefined || !term.startsWith(letters)) return [passed];
      return [passed, { ...paying(reading, term === letters ? 0 : costs.shortened), used: reading.used + 1 }];
    });
    readings = cheapest(next);
  }
  return readings;
}

/** The members of a set that the typed terms could stand for, starting at one of them. */
function readMembers(members: string[], typed: string[], start: number): Reading[] {
  return members
    .flatMap((member, word) =>
      readTerms([{ used: start, cost: 0, words: [word] }], termsOf(member), typed, costs.shortened),
    )
    .filter(({ used }) => used > start);
}

function readBlank(reading: Reading, fillings: Reading[], taken: Phrase["words"]): Reading[] {
  const filled = fillings.map(({ used, cost, words: [word] }) => ({
    used,
    cost: reading.cost + cost + (taken.includes(word) ? costs.sameWordTwice : 0),
    words: [...reading.words, word],
  }));
  return [{ ...paying(reading, costs.emptyBlank), words: [...reading.words, undefined] }, ...filled];
}

/** A typed word that the sentence lacks may be let by, unless that would turn a no into a yes. */
function withStrays(readings: Reading[], typed: string[]): Reading[] {
  const strayed = readings
    .filter(({ used }) => used < typed.length && !denials.has(typed[used] ?? ""))
    .map((reading) => ({ ...paying(reading, costs.stray), used: reading.used + 1 }));
  return cheapest([...readings, ...strayed]);
}

/** `fillings` goes by set, and then by the typed term that a member starts at. */
function readSentence(language: Language, fillings: Reading[][][], sentence: number, typed: string[]) {
  const { texts = [], blanks = [] } = language.sentences[sentence]?.pattern ?? {};
  let readings: Reading[] = [{ used: 0, cost: 0, words: [] }];
  for (const [at, text] of texts.entries()) {
    readings = withStrays(readTerms(withStrays(readings, typed), termsOf(text), typed, costs.skipped), typed);
    const set = blanks[at];
    if (set === undefined) break;
    const filled = readings.flatMap((reading) => {
      const taken = reading.words.filter((_, blank) => blanks[blank] === set);
      return readBlank(reading, fillings[set]?.[reading.used] ?? [], taken);
    });
    readings = cheapest(filled);
  }
  return readings.filter(({ used }) => used === typed.length).map((reading) => ({ ...reading, sentence }));
}

/**
 * The sentences that some typed letters could stand for, likeliest first: "ab bef cy" for "Abel came before
 * Cyril". Each typed term begins a word of the sentence, in order. Blanks that it does not reach stay empty.
 */
export function complete(language: Language, text: string): Phrase[] {
  const typed = termsOf(text);
  const fillings = language.sets.map(({ words }) =>
    typed.map((_, start) => cheapest(readMembers(words, typed, start))),
  );
  const readings = language.sentences
    .flatMap((_, sentence) => readSentence(language, fillings, sentence, typed))
    .sort(byCost);
  const straysIn = ({ cost }: Reading) => Math.floor(cost / costs.stray);
  const fewest = readings[0] ? straysIn(readings[0]) : 0;
  return readings
    .filter((reading) => straysIn(reading) === fewest && 2 * fewest < typed.length)
    .slice(0, mostOffers)
    .map(({ sentence, words }) => ({ sentence, words }));
}

/** The places in a list of the words that some typed letters could stand for, likeliest first. */
export function completeWord(words: string[], text: string): number[] {
  const typed = termsOf(text);
  if (typed.length === 0) return [...words.keys()];
  return readMembers(words, typed, 0)
    .filter(({ used }) => used === typed.length)
    .sort(byCost)
    .flatMap((reading) => reading.words[0] ?? []);
}
