import type { Language } from "../../../generated/whispers";
import { type Piece, piecesOf, setOf } from "../wording";
import type { Draft, Move } from "./draft";
import { complete, completeWord, termsOf } from "./typeahead";

/** A key of the pad. */
export type Offer = { pieces: Piece[]; move: Move };

/** In the order of the alphabet, which puts like with like, and does not give the decoys away. */
function allSentences(language: Language) {
  return language.sentences
    .map(({ pattern }, sentence) => ({
      sentence,
      words: pattern.blanks.map(() => undefined),
      key: pattern.texts.map((text, at) => (text || at > 0 ? text : `0${pattern.blanks[0]}`)).join(""),
    }))
    .sort((one, other) => one.key.localeCompare(other.key));
}

/** Words for the open blank, or else sentences, narrowed by whatever has been typed. */
export function offersFor(language: Language, { hand }: Draft, typed: string): Offer[] {
  if (hand) {
    const words = setOf(language, hand.sentence, hand.blank)?.words ?? [];
    return completeWord(words, typed).map((word) => ({
      pieces: [{ text: words[word] ?? "" }],
      move: { type: "word", word },
    }));
  }
  const phrases = termsOf(typed).length > 0 ? complete(language, typed) : allSentences(language);
  return phrases.map((phrase) => ({ pieces: piecesOf(language, phrase), move: { type: "phrase", phrase } }));
}
