import type { Clash, Guess, GuessToAll, Pad, Resize, Show, Turn } from "../generated/assistant";

export type NumberedCategory = { name: string; cards: { card: number; name: string }[] };

export function numbered({ categories }: Pad): NumberedCategory[] {
  let card = 0;
  return categories.map(({ name, cards }) => ({
    name,
    cards: cards.map((name) => ({ card: card++, name })),
  }));
}

export const cardName = (pad: Pad, card: number) => pad.categories.flatMap(({ cards }) => cards)[card] ?? "";

export const envelopeOf = (pad: Pad) => pad.players.length;

export const faceDownOf = (pad: Pad) => pad.players.length + 1;

/** The players, the envelope, and then the face-down cards if there are any. */
export const ownersOf = (pad: Pad) => [
  ...pad.players.keys(),
  envelopeOf(pad),
  ...(pad.face_down ? [faceDownOf(pad)] : []),
];

export const ownerName = (pad: Pad, owner: number) =>
  owner === pad.me
    ? "You"
    : (pad.players[owner]?.name ?? (owner === envelopeOf(pad) ? "Envelope" : "Face down"));

export const sizeOf = (pad: Pad, owner: number) => pad.players[owner]?.cards ?? pad.face_down ?? 0;

/** The same for two pads exactly when their numbers stand for the same things, and turns take the same form. */
export const tableKey = (pad: Pad) =>
  JSON.stringify([pad.categories, pad.players, pad.me, ...(pad.everyone_shows ? ["everyone"] : [])]);

/** Everyone else, in the order in which they answer this player. */
export const playersAfter = (pad: Pad, player: number) =>
  pad.players.slice(1).map((_, step) => (player + step + 1) % pad.players.length);

/** Who is due to play after the first `count` turns. A wrong accusation puts a player out. */
export function nextPlayer(pad: Pad, count = pad.turns.length): number {
  const played = pad.turns.slice(0, count).filter((turn) => turn.type !== "fact");
  const last = played.at(-1)?.by;
  if (last === undefined) return 0;
  const isOut = (player: number) =>
    played.some(({ type, by }) => type === "wrong_accusation" && by === player);
  return playersAfter(pad, last).find((player) => !isOut(player)) ?? last;
}

export function showsOf(guess: Guess | GuessToAll): Show[] {
  if ("shows" in guess) return guess.shows;
  return guess.shown_by === undefined ? [] : [{ player: guess.shown_by, card: guess.card }];
}

export const inserting = (pad: Pad, index: number, turn: Turn): Pad => ({
  ...pad,
  turns: pad.turns.toSpliced(index, 0, turn),
});

/** With no replacement, the turn is dropped. */
export const replacing = (pad: Pad, index: number, turn?: Turn): Pad => ({
  ...pad,
  turns: turn ? pad.turns.with(index, turn) : pad.turns.toSpliced(index, 1),
});

export function resized(pad: Pad, { from, to, cards }: Resize): Pad {
  const size = (owner: number) => sizeOf(pad, owner) + (owner === to ? cards : owner === from ? -cards : 0);
  return {
    ...pad,
    players: pad.players.map(({ name }, seat) => ({ name, cards: size(seat) })),
    face_down: size(faceDownOf(pad)) || undefined,
  };
}

/** Dealing leaves hands even, so their sizes are under suspicion only if the repair makes them no less so. */
export const suspectsSizes = (pad: Pad, { resizes }: Clash) =>
  resizes.some(({ from, to, cards }) => sizeOf(pad, to) + cards <= sizeOf(pad, from));

export const withCardName = (pad: Pad, renamed: number, to: string): Pad => ({
  ...pad,
  categories: numbered(pad).map(({ name, cards }) => ({
    name,
    cards: cards.map(({ card, name }) => (card === renamed ? to : name)),
  })),
});

export const toggled = (members: number[], member: number) =>
  members.includes(member) ? members.filter((other) => other !== member) : [...members, member];
