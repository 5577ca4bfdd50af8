// A four-player game of hidden hands with about 1.5 kB of state, in which a move does almost no work.

import type { Game } from "boardgame.io";

type Card = { name: string; rank: number };
export type Hands = { hands: Card[][]; pile: Card[] };

const cards = (first: number, count: number) =>
  Array.from({ length: count }, (_, at) => ({ name: `card ${first + at}`, rank: (first + at) % 13 }));

export const players = 4;

export const game: Game<Hands> = {
  name: "hands",
  setup: () => ({ hands: [0, 6, 12, 18].map((first) => cards(first, 6)), pile: cards(24, 28) }),
  disableUndo: true,
  turn: { maxMoves: 1 },
  moves: {
    swap: {
      client: false,
      move: ({ G, playerID }) => {
        const hand = G.hands[Number(playerID)];
        G.pile.push(...hand.splice(0, 1, ...G.pile.splice(0, 1)));
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : [])),
  }),
};
