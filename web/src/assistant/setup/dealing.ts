import type { Category, Pad, Turn } from "../../generated/assistant";

export const fewestPlayers = 2;
export const mostPlayers = 10;
export const longestName = 60;

export const blankPad: Pad = {
  categories: [],
  players: Array.from({ length: 4 }, () => ({ name: "", cards: 0 })),
  me: 0,
  hand: [],
  face_up: [],
  turns: [],
};

export const cardsOutsideEnvelope = (categories: Category[]) =>
  categories.reduce((sum, { cards }) => sum + cards.length - 1, 0);

export const cardsToDeal = (pad: Pad) => cardsOutsideEnvelope(pad.categories) - (pad.face_down ?? 0);

/** How many cards must be face up; below 0 if the hands are too large. */
export const leftOver = (pad: Pad) => pad.players.reduce((left, { cards }) => left - cards, cardsToDeal(pad));

export const handSize = (pad: Pad) => (pad.me === undefined ? 0 : (pad.players[pad.me]?.cards ?? 0));

/** Deals round the table from the first player. Cards that would make hands uneven may stay face up. */
export function dealt(pad: Pad, spareFaceUp = leftOver(pad) > 0): Pad {
  const each = Math.floor(cardsToDeal(pad) / pad.players.length);
  const extra = spareFaceUp ? 0 : cardsToDeal(pad) % pad.players.length;
  return {
    ...pad,
    players: pad.players.map(({ name }, seat) => ({ name, cards: each + Number(seat < extra) })),
  };
}

export function withCategories(pad: Pad, categories: Category[]): Pad {
  if (JSON.stringify(categories) === JSON.stringify(pad.categories)) return pad;
  const face_down = (pad.face_down ?? 0) < cardsOutsideEnvelope(categories) ? pad.face_down : undefined;
  return dealt({ ...pad, categories, hand: [], face_up: [], face_down }, leftOver(pad) > 0);
}

/** Hands that already leave just that many over stay as they are. */
export function withFaceDown(pad: Pad, count: number): Pad {
  const next = { ...pad, face_down: count || undefined };
  return leftOver(next) === 0 ? next : dealt(next, leftOver(pad) > 0);
}

export const withNewPlayer = (pad: Pad) =>
  dealt({ ...pad, players: [...pad.players, { name: "", cards: 0 }] }, leftOver(pad) > 0);

export function withoutPlayer(pad: Pad, seat: number): Pad {
  const me = pad.me === undefined ? undefined : pad.me === seat ? 0 : pad.me - Number(pad.me > seat);
  return dealt({ ...pad, me, players: pad.players.toSpliced(seat, 1) }, leftOver(pad) > 0);
}

/** Swaps a player with the one before. Turns already entered stay with the people who took them. */
export function movedUp(pad: Pad, seat: number): Pad {
  const moved = (player: number) => (player === seat ? seat - 1 : player === seat - 1 ? seat : player);
  const movedIfAny = (player?: number) => (player === undefined ? undefined : moved(player));
  const turns = pad.turns.map((turn): Turn => {
    if (turn.type === "fact") return { ...turn, owner: moved(turn.owner) };
    if (turn.type === "wrong_accusation") return { ...turn, by: moved(turn.by) };
    const asked = { by: moved(turn.by), passed: turn.passed?.map(moved) };
    if (turn.type === "guess") return { ...turn, ...asked, shown_by: movedIfAny(turn.shown_by) };
    return {
      ...turn,
      ...asked,
      shows: turn.shows.map(({ player, card }) => ({ player: moved(player), card })),
    };
  });
  const players = pad.players.map((player, place) => pad.players[moved(place)] ?? player);
  return { ...pad, players, me: movedIfAny(pad.me), turns };
}

/** It counts characters, as the server does. A field's `maxLength` counts an emoji as two, and may halve one. */
export const fittedName = (name: string) => Array.from(name).slice(0, longestName).join("");

export const nameOrSeat = (name: string, seat: number) => name.trim() || `Player ${seat + 1}`;

/** Fills in missing names, and forgets cards picked for a hand or a table that no longer has any. */
export const finished = (pad: Pad): Pad => ({
  ...pad,
  players: pad.players.map(({ name, cards }, seat) => ({ name: nameOrSeat(name, seat), cards })),
  hand: handSize(pad) > 0 ? pad.hand : [],
  face_up: leftOver(pad) > 0 ? pad.face_up : [],
});
