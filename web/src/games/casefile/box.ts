import type { GameBox } from "../../kit/game";
import cover from "./cover.svg";

export const casefile: GameBox = {
  id: "casefile",
  title: "Casefile",
  tagline:
    "One team, a few days, and more leads than you have hours for. Read closely, then file your report.",
  players: "1–5",
  age: "14+",
  length: "1–3 hours",
  cover,
  caseOption: "case_id",
  generatesCases: true,
  tutorial: "starter",
};
