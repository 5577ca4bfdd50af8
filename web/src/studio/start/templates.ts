import type { Files } from "../files/files";
import board from "./templates/board.yaml?raw";
import casefile from "./templates/casefile.yaml?raw";
import set from "./templates/set.yaml?raw";
import whispers from "./templates/whispers.yaml?raw";

export const caseTemplates: Record<string, Files> = {
  casefile: { "case.yaml": casefile },
  whispers: { "case.yaml": whispers },
};

export const manorTemplates = { set: { "set.yaml": set }, board: { "set.yaml": set, "board.yaml": board } };

export const campaignTemplate = (game: string): Files => ({
  "campaign.yaml": `game: ${game}\nformat: 1\ntitle: A New Campaign\ncases: [first-case]\n`,
  "first-case/case.yaml": caseTemplates[game]?.["case.yaml"] ?? "",
});
