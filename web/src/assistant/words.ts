import type { Clash, Guess, Pad, Repair, Turn } from "../generated/assistant";
import { capitalised, listOf } from "../kit/words";
import { cardName, envelopeOf, ownerName } from "./pad";

/** Narrow columns would cut every unnamed player to the same letters. */
export const columnName = (pad: Pad, owner: number) => ownerName(pad, owner).replace(/^Player (\d+)$/, "P$1");

export const cardNames = (pad: Pad, cards: number[]) => cards.map((card) => cardName(pad, card)).join(" · ");

function answerOf(pad: Pad, { shown_by, card, passed }: Guess): string {
  const shown =
    shown_by === undefined
      ? "Nobody showed a card"
      : `${ownerName(pad, shown_by)} showed ${card === undefined ? "a card" : cardName(pad, card)}`;
  if (!passed) return shown;
  return `${shown}; ${listOf(passed.map((player) => ownerName(pad, player))) || "nobody"} passed`;
}

/** A turn in up to three lines. */
export function narrate(pad: Pad, turn: Turn): { lead: string; cards?: string; answer?: string } {
  if (turn.type === "fact") {
    const card = cardName(pad, turn.card);
    if (turn.owner === envelopeOf(pad))
      return { lead: `${card} is ${turn.held ? "" : "not "}in the envelope` };
    const [has, lacks] = turn.owner === pad.me ? ["have", "lack"] : ["has", "lacks"];
    return { lead: `${ownerName(pad, turn.owner)} ${turn.held ? has : lacks} ${card}` };
  }
  const by = ownerName(pad, turn.by);
  const cards = cardNames(pad, turn.cards);
  if (turn.type === "wrong_accusation") return { lead: `${by} wrongly accused`, cards };
  return { lead: `${by} guessed`, cards, answer: answerOf(pad, turn) };
}

export function repairLabel(pad: Pad, { replacement }: Repair): string {
  if (!replacement) return "Drop this turn";
  const { lead, answer } = narrate(pad, replacement);
  return answer ?? lead;
}

export function clashSentence({ turns, hand, face_up }: Clash): string {
  const parts = turns.map((turn) => `turn ${turn + 1}`);
  if (hand) parts.push("your hand");
  if (face_up) parts.push("the face-up cards");
  const verdict = ["", "does not fit the hand sizes", "cannot both be right"][parts.length];
  return capitalised(`${listOf(parts)} ${verdict ?? "cannot all be right"}.`);
}
