import type { Guess, Pad, Show, Turn } from "../../generated/assistant";
import { playersAfter, showsOf } from "../pad";

export type Reply = Pick<Guess, "shown_by" | "card">;

/** A turn part of the way through being entered. */
export type Draft = {
  type: Exclude<Turn["type"], "guess_to_all">;
  /** For a fact, its owner. */
  by: number;
  /** One for each category. */
  cards: (number | undefined)[];
  /** The category being asked for; one past the last asks who showed. */
  step: number;
  reply?: Reply;
  /** Present where everyone who can shows a card. Then `reply` says only that all have answered. */
  shows?: Show[];
  passed?: number[];
  fact: { held: boolean; card?: number };
};

export function freshDraft(pad: Pad, by: number): Draft {
  const cards = pad.categories.map(() => undefined);
  return {
    type: "guess",
    by,
    cards,
    step: 0,
    shows: pad.everyone_shows ? [] : undefined,
    fact: { held: true },
  };
}

/** Storage turns each card that is not chosen yet into null. */
export const revived = (draft: Draft): Draft => ({
  ...draft,
  cards: draft.cards.map((card) => card ?? undefined),
});

export function draftOf(pad: Pad, turn: Turn): Draft {
  if (turn.type === "fact")
    return { ...freshDraft(pad, turn.owner), type: "fact", fact: { held: turn.held, card: turn.card } };
  const type = turn.type === "wrong_accusation" ? turn.type : "guess";
  const draft = withCards({ ...freshDraft(pad, turn.by), type }, turn.cards);
  if (turn.type === "wrong_accusation") return draft;
  if (turn.type === "guess_to_all") return { ...draft, reply: {}, shows: turn.shows, passed: turn.passed };
  if (!draft.shows)
    return { ...draft, reply: { shown_by: turn.shown_by, card: turn.card }, passed: turn.passed };
  // It was entered before the edition was set, and says nothing of those after the player who showed.
  const asked = playersAfter(pad, turn.by);
  const stop = asked.slice(0, -1).indexOf(turn.shown_by ?? turn.by);
  const passed = turn.passed ?? (stop < 0 ? undefined : asked.slice(0, stop));
  return { ...draft, reply: {}, shows: showsOf(turn), passed };
}

/** Moves on to the first thing that is missing. A reply lapses with the card that it showed. */
export function withCards(draft: Draft, cards: Draft["cards"]): Draft {
  const missing = cards.indexOf(undefined);
  const last = draft.type === "guess" ? cards.length : cards.length - 1;
  const lapsed = draft.reply?.card !== undefined && !cards.includes(draft.reply.card);
  const shows = draft.shows?.map((show) => (cards.includes(show.card) ? show : { player: show.player }));
  return {
    ...draft,
    cards,
    shows,
    step: missing < 0 ? last : missing,
    reply: lapsed ? undefined : draft.reply,
  };
}

export const withCard = (draft: Draft, card: number) => withCards(draft, draft.cards.with(draft.step, card));

export function withPlayer(draft: Draft, by: number): Draft {
  const reply = draft.reply?.shown_by === by ? undefined : draft.reply;
  const shows = draft.shows?.filter(({ player }) => player !== by);
  return withCards({ ...draft, by, reply, shows }, draft.cards);
}

export function withShow(draft: Draft, show: Show): Draft {
  const others = withoutShow(draft, show.player).shows ?? [];
  return { ...draft, shows: [...others, show].toSorted((a, b) => a.player - b.player) };
}

export const withoutShow = (draft: Draft, player: number): Draft => ({
  ...draft,
  shows: draft.shows?.filter((show) => show.player !== player),
});

export const showersOf = ({ shows, reply }: Pick<Draft, "shows" | "reply">) =>
  shows?.map(({ player }) => player) ?? [reply?.shown_by];

export const namedCards = ({ cards }: Pick<Draft, "cards">) => cards.filter((card) => card !== undefined);

/** `player` takes over if it was a fact about the envelope, which cannot guess. */
export function withType(pad: Pad, draft: Draft, type: Draft["type"], player: number): Draft {
  return withPlayer({ ...draft, type }, draft.by < pad.players.length ? draft.by : player);
}

/** The turn, once nothing is missing. */
export function turnOf({ type, by, reply, shows, fact, ...draft }: Draft): Turn | undefined {
  if (type === "fact")
    return fact.card === undefined ? undefined : { type, owner: by, card: fact.card, held: fact.held };
  const cards = namedCards(draft);
  if (cards.length < draft.cards.length) return undefined;
  if (type === "wrong_accusation") return { type, by, cards };
  if (!reply) return undefined;
  const showers = showersOf({ shows, reply });
  const passed = draft.passed?.filter((other) => other !== by && !showers.includes(other));
  return shows ? { type: "guess_to_all", by, cards, shows, passed } : { type, by, cards, ...reply, passed };
}
