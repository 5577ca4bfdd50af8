import type { Statement } from "../../../generated/whispers";
import { type Phrase, sameStatement } from "../wording";

/** A whisper in the making. */
export type Draft = {
  statements: Statement[];
  /** Whose clue is being told. It stays chosen from one statement to the next. */
  whose: number;
  /** The sentence in hand, and the blank that the next word goes into. */
  hand?: Phrase & { blank: number };
  /** The place of the statement that is being corrected. */
  correcting?: number;
  /** The statement that was last finished. */
  latest?: Statement;
};

/** A draft that has been through JSON, which writes an empty blank as null. */
export const revived = ({ hand, ...draft }: Draft): Draft => ({
  ...draft,
  hand: hand && { ...hand, words: hand.words.map((word) => word ?? undefined) },
});

export type Move =
  | { type: "whose"; whose: number }
  | { type: "phrase"; phrase: Phrase }
  | { type: "blank"; blank: number }
  | { type: "word"; word: number }
  | { type: "correct"; at: number }
  | { type: "remove"; at: number }
  | { type: "another_sentence" }
  | { type: "cancel" };

/** Opens the phrase's next empty blank. With none left, it joins the whisper. */
function carryOn({ statements, whose, correcting }: Draft, { sentence, words }: Phrase): Draft {
  const blank = words.indexOf(undefined);
  if (blank >= 0) return { statements, whose, correcting, hand: { sentence, words, blank } };
  const latest = { whose, sentence, words: words.filter((word) => word !== undefined) };
  const all = statements.toSpliced(correcting ?? statements.length, 1, latest);
  return {
    statements: all.filter((other) => other === latest || !sameStatement(other, latest)),
    whose,
    latest,
  };
}

export function applyMove(draft: Draft, move: Move): Draft {
  const { statements, whose, hand } = draft;
  switch (move.type) {
    case "whose": {
      const changed = { ...draft, whose: move.whose };
      return hand?.words.includes(undefined) === false ? carryOn(changed, hand) : changed;
    }
    case "phrase":
      return carryOn(draft, move.phrase);
    case "blank":
      return hand ? { ...draft, hand: { ...hand, blank: move.blank } } : draft;
    case "word":
      return hand ? carryOn(draft, { ...hand, words: hand.words.with(hand.blank, move.word) }) : draft;
    case "correct": {
      const wrong = statements[move.at];
      return wrong
        ? { statements, whose: wrong.whose, correcting: move.at, hand: { ...wrong, blank: 0 } }
        : draft;
    }
    case "remove":
      return { statements: statements.toSpliced(move.at, 1), whose };
    case "another_sentence":
      return { ...draft, hand: undefined };
    case "cancel":
      return { statements, whose };
  }
}
