import type { GameBox } from "../../kit/game";
import cover from "./cover.svg";

export const foxtrail: GameBox = {
  id: "foxtrail",
  title: "Foxtrail",
  tagline: "Who ran off with Badger’s birthday cake? Find out together before the fox reaches its den.",
  players: "1–4, or bots",
  age: "5+",
  length: "15 min",
  cover,
};
