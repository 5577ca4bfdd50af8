import type { Band, Language, Page, Statement } from "../../generated/whispers";
import { capitalised, curl } from "../../kit/words";

/** A sentence whose blanks need not all be filled. */
export type Phrase = { sentence: number; words: (number | undefined)[] };

/** A run of a sentence's own text, or one of its blanks. An empty blank's text names its set. */
export type Piece = { text: string; blank?: number; empty?: boolean };

export const setOf = (language: Language, sentence: number, blank: number) =>
  language.sets[language.sentences[sentence]?.pattern.blanks[blank] ?? -1];

export function piecesOf(language: Language, { sentence, words }: Phrase): Piece[] {
  const texts = language.sentences[sentence]?.pattern.texts ?? [];
  return texts
    .flatMap((text, blank): Piece[] => {
      const set = setOf(language, sentence, blank);
      if (!set) return [{ text }];
      const word = set.words[words[blank] ?? -1];
      return [{ text }, { text: word ?? set.name, blank, empty: word === undefined }];
    })
    .filter(({ text }) => text)
    .map((piece, at) => (at === 0 && !piece.empty ? { ...piece, text: capitalised(piece.text) } : piece))
    .map((piece, at) => ({ ...piece, text: curl(piece.text, at === 0 ? " " : "x") }));
}

export function wordingOf(language: Language, phrase: Phrase): string {
  const text = piecesOf(language, phrase)
    .map(({ text, empty }) => (empty ? `[${text}]` : text))
    .join("");
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export const speaksAsI = ({ sentences }: Language) =>
  sentences.some(({ pattern }) => /\b(i|me|my)\b/i.test(pattern.texts.join(" ")));

export const sameStatement = (one: Statement, other: Statement) =>
  one.whose === other.whose && one.sentence === other.sentence && `${one.words}` === `${other.words}`;

export const plainText = ({ text }: Page) =>
  text.map((spans) => spans.map((span) => span.text).join("")).join(" ");

export const difficulties = ["Easy", "Tricky", "Hard", "Fiendish"];

export const verdicts: Record<Band, { stamp: string; remark: string }> = {
  poor: { stamp: "Garbled", remark: "Too much went astray between one ear and the next." },
  fair: { stamp: "Received", remark: "The gist got through, with some crackle on the line." },
  good: { stamp: "Commended", remark: "Sharp ears all round. Hardly a word was dropped." },
  perfect: { stamp: "Flawless", remark: "Four agents, one mind. This one goes in the training manual." },
};
