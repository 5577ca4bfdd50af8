import type { Clash, Guess, GuessToAll, Pad, Resize, Turn } from "../generated/assistant";
import { capitalised, counted, listOf } from "../kit/words";
import { cardName, envelopeOf, faceDownOf, ownerName, resized, showsOf, sizeOf } from "./pad";

/** Narrow columns would cut every unnamed player to the same letters. */
export const columnName = (pad: Pad, owner: number) => ownerName(pad, owner).replace(/^Player (\d+)$/, "P$1");

export const cardNames = (pad: Pad, cards: number[]) => cards.map((card) => cardName(pad, card)).join(" · ");

/** Completes "It is …". */
export function placeName(pad: Pad, owner: number): string {
  if (owner === envelopeOf(pad)) return "in the envelope";
  return owner === faceDownOf(pad) ? "face down" : `with ${ownerName(pad, owner)}`;
}

function answerOf(pad: Pad, guess: Guess | GuessToAll): string {
  const names = (players: number[]) => listOf(players.map((player) => ownerName(pad, player)));
  const shows = showsOf(guess);
  const unseen = shows.filter(({ card }) => card === undefined).map(({ player }) => player);
  const parts = shows.flatMap(({ player, card }) =>
    card === undefined ? [] : `${names([player])} showed ${cardName(pad, card)}`,
  );
  if (unseen.length > 0) parts.push(`${names(unseen)} ${unseen.length > 1 ? "each " : ""}showed a card`);
  if (shows.length === 0) parts.push("Nobody showed a card");
  if (guess.passed) parts.push(`${names(guess.passed) || "nobody"} passed`);
  return parts.join("; ");
}

/** A turn in up to three lines. */
export function narrate(pad: Pad, turn: Turn): { lead: string; cards?: string; answer?: string } {
  if (turn.type === "fact") {
    const card = cardName(pad, turn.card);
    if (turn.owner >= envelopeOf(pad))
      return { lead: `${card} is ${turn.held ? "" : "not "}${placeName(pad, turn.owner)}` };
    const [has, lacks] = turn.owner === pad.me ? ["have", "lack"] : ["has", "lacks"];
    return { lead: `${ownerName(pad, turn.owner)} ${turn.held ? has : lacks} ${card}` };
  }
  const by = ownerName(pad, turn.by);
  const cards = cardNames(pad, turn.cards);
  if (turn.type === "wrong_accusation") return { lead: `${by} wrongly accused`, cards };
  return { lead: `${by} guessed`, cards, answer: answerOf(pad, turn) };
}

export type Slip = "outcome" | "guesser" | "card";

/** What was entered wrongly, if `meant` is what happened, and how to offer the repair. */
export function slipOf(pad: Pad, entered: Turn, meant: Turn): { slip: Slip; label: string } {
  const { lead, answer } = narrate(pad, meant);
  if (entered.type !== "fact" && meant.type !== "fact") {
    if (entered.by !== meant.by) return { slip: "guesser", label: lead };
    const only = (a: number[], b: number[]) =>
      cardNames(
        pad,
        a.filter((card) => !b.includes(card)),
      );
    const instead = only(meant.cards, entered.cards);
    if (instead) return { slip: "card", label: `${instead}, not ${only(entered.cards, meant.cards)}` };
  }
  return { slip: "outcome", label: answer ?? lead };
}

export function resizeLabel(pad: Pad, resize: Resize): string {
  const after = resized(pad, resize);
  const says = (owner: number) =>
    owner === faceDownOf(pad)
      ? `${counted(sizeOf(after, owner), "card")} face down`
      : `${ownerName(pad, owner)} has ${counted(sizeOf(after, owner), "card")}`;
  return `${says(resize.to)}, and ${says(resize.from)}`;
}

export function clashSentence({ turns, hand, face_up }: Clash): string {
  const parts = turns.map((turn) => `turn ${turn + 1}`);
  if (hand) parts.push("your hand");
  if (face_up) parts.push("the face-up cards");
  const verdict = ["", "does not fit the hand sizes", "cannot both be right"][parts.length];
  return capitalised(`${listOf(parts)} ${verdict ?? "cannot all be right"}.`);
}
