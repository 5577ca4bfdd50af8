import type { Chain, Route } from "../../../generated/tangle";

/** Each chain's letter, colour and twist, so that none is told by its colour alone. */
const strands = [
  { letter: "A", colour: "#c4161c", twist: undefined },
  { letter: "B", colour: "#17479e", twist: "7 9" },
  { letter: "C", colour: "#14633a", twist: "0 8" },
] as const;

export const strandOf = (chain: number) => strands[chain] ?? strands[0];

export const ruleText = (route: Route) => (route.unknown ? "unknown" : (route.rule?.text ?? "no rule"));

/** What a chain says, or each thing that it may say while there is a choice of routes. */
export const chainText = ({ routes }: Chain) => [...new Set(routes.map(ruleText))].join(" / ");
