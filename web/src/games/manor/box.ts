import type { GameBox } from "../../kit/game";
import cover from "./cover.svg";

export const manor: GameBox = {
  id: "manor",
  title: "Manor",
  tagline: "Race through nine rooms, question your rivals, and be first to say who did it, how and where.",
  players: "3–6, or bots",
  age: "8+",
  length: "20 min",
  cover,
  workOptions: { "card set": "card_set", board: "layout" },
  plainOptions: { board: false },
};
