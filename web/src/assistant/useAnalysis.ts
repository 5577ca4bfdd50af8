import type { Analysis, Pad } from "../generated/assistant";
import { analyse, analyseGrid } from "./api";
import { type Answer, useAnswer } from "./useAnswer";

export type GridAnalysis = Exclude<Analysis, { type: "clash" }>;

const rank = async (pad: Pad | undefined, signal: AbortSignal) => pad && analyse(pad, signal);

/** The grid as soon as it is known, and then the likeliest envelopes if they were left for later. */
export function useAnalysis(pad: Pad): Answer<Analysis> {
  const first = useAnswer(pad, analyseGrid);
  const unfinished = first.value?.type === "unranked" && first.value.reason === undefined;
  const full = useAnswer(unfinished ? pad : undefined, rank);
  return unfinished ? { value: full.value ?? first.value, error: full.error } : first;
}
