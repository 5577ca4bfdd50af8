import type { Pad, Turn } from "../generated/assistant";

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

export const ownerName = (pad: Pad, owner: number) =>
  owner === pad.me ? "You" : (pad.players[owner]?.name ?? "Envelope");

/** The same for two pads exactly when their numbers stand for the same cards and players. */
export const tableKey = (pad: Pad) => JSON.stringify([pad.categories, pad.players, pad.me]);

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

export const inserting = (pad: Pad, index: number, turn: Turn): Pad => ({
  ...pad,
  turns: pad.turns.toSpliced(index, 0, turn),
});

/** With no replacement, the turn is dropped. */
export const replacing = (pad: Pad, index: number, turn?: Turn): Pad => ({
  ...pad,
  turns: turn ? pad.turns.with(index, turn) : pad.turns.toSpliced(index, 1),
});

export const toggled = (members: number[], member: number) =>
  members.includes(member) ? members.filter((other) => other !== member) : [...members, member];
