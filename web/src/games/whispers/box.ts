import type { GameBox } from "../../kit/game";
import cover from "./cover.svg";

export const whispers: GameBox = {
  id: "whispers",
  title: "Whispers",
  tagline: "Four agents, four secret cards, and no notes. Pass on all you can remember, then crack the case.",
  players: "1–4, or bots",
  age: "10+",
  length: "15 min",
  cover,
  caseOption: "case_id",
  generatesCases: true,
  casesStandAlone: true,
  perRoomOptions: ["apart"],
};
