import type { GameBox } from "../../kit/game";
import cover from "./cover.svg";

export const tangle: GameBox = {
  id: "tangle",
  title: "Tangle",
  tagline: "Pull the strings of a web of clues to unmask your rivals’ suspects, and keep your own hidden.",
  players: "2–6, or bots",
  age: "10+",
  length: "25 min",
  cover,
  firstOptions: { short_game: true },
};
