import type { Guess, Pad, Turn } from "../../generated/assistant";

export type Reply = Pick<Guess, "shown_by" | "card">;

/** A turn part of the way through being entered. */
export type Draft = {
  type: Turn["type"];
  /** For a fact, its owner. */
  by: number;
  /** One for each category. */
  cards: (number | undefined)[];
  /** The category being asked for; one past the last asks who showed. */
  step: number;
  reply?: Reply;
  passed?: number[];
  fact: { held: boolean; card?: number };
};

export function freshDraft(pad: Pad, by: number): Draft {
  return { type: "guess", by, cards: pad.categories.map(() => undefined), step: 0, fact: { held: true } };
}

/** Storage turns each card that is not chosen yet into null. */
export const revived = (draft: Draft): Draft => ({
  ...draft,
  cards: draft.cards.map((card) => card ?? undefined),
});

export function draftOf(pad: Pad, turn: Turn): Draft {
  if (turn.type === "fact")
    return { ...freshDraft(pad, turn.owner), type: "fact", fact: { held: turn.held, card: turn.card } };
  const draft = withCards({ ...freshDraft(pad, turn.by), type: turn.type }, turn.cards);
  if (turn.type === "wrong_accusation") return draft;
  return { ...draft, reply: { shown_by: turn.shown_by, card: turn.card }, passed: turn.passed };
}

/** Moves on to the first thing that is missing. A reply lapses with the card that it showed. */
export function withCards(draft: Draft, cards: Draft["cards"]): Draft {
  const missing = cards.indexOf(undefined);
  const last = draft.type === "guess" ? cards.length : cards.length - 1;
  const lapsed = draft.reply?.card !== undefined && !cards.includes(draft.reply.card);
  return { ...draft, cards, step: missing < 0 ? last : missing, reply: lapsed ? undefined : draft.reply };
}

export const withCard = (draft: Draft, card: number) => withCards(draft, draft.cards.with(draft.step, card));

export function withPlayer(draft: Draft, by: number): Draft {
  const reply = draft.reply?.shown_by === by ? undefined : draft.reply;
  return withCards({ ...draft, by, reply }, draft.cards);
}

/** `player` takes over if it was a fact about the envelope, which cannot guess. */
export function withType(pad: Pad, draft: Draft, type: Draft["type"], player: number): Draft {
  return withPlayer({ ...draft, type }, draft.by < pad.players.length ? draft.by : player);
}

/** The turn, once nothing is missing. */
export function turnOf({ type, by, reply, passed, fact, ...draft }: Draft): Turn | undefined {
  if (type === "fact")
    return fact.card === undefined ? undefined : { type, owner: by, card: fact.card, held: fact.held };
  const cards = draft.cards.filter((card) => card !== undefined);
  if (cards.length < draft.cards.length) return undefined;
  if (type === "wrong_accusation") return { type, by, cards };
  if (!reply) return undefined;
  return {
    type,
    by,
    cards,
    ...reply,
    passed: passed?.filter((other) => other !== by && other !== reply.shown_by),
  };
}
