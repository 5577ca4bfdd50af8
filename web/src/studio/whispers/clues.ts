import { capitalised } from "../../kit/words";
import { nameKey } from "../files/files";
import type { Spot } from "../files/spot";
import type { Work } from "../files/work";
import { meaningOf, type Sentence } from "../logic/sentences";

export const agents = ["Ines", "Quill", "Uma", "Zeki"];

export function addSentence(work: Work, sentence: Sentence) {
  if (!work.names("sentences").map(nameKey).includes(nameKey(sentence.words)))
    work.section("sentences").at(sentence.words).set(meaningOf(sentence));
}

/** A card's facts are its bold passages, unless it lists them. */
export function addFact(card: Spot, fact: string) {
  const words = fact.replace(/\.$/, "");
  const bold = `**${capitalised(words).replace(/[*\\]/g, "\\$&")}.**`;
  card.at("text").set(`${`${card.at("text").text.trim()} ${bold}`.trim()}\n`);
  if (card.at("facts").isSet) card.at("facts").append(words);
}
