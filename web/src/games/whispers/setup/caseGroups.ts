import type { Campaign, Listing } from "../../../generated/protocol";

/** A campaign with its cases in order, or the cases that stand alone. */
export type CaseGroup = { story?: Listing; cases: Listing[] };

export function groupCases(works: Listing[]): CaseGroup[] {
  const cases = works.filter(({ contents }) => !contents);
  const stories = works
    .filter(({ contents }) => contents)
    .map((story) => ({
      story,
      cases: (story.contents ?? []).flatMap((wanted) => cases.filter(({ id }) => id === wanted)),
    }));
  const single = cases.filter((work) => !stories.some((group) => group.cases.includes(work)));
  return [...stories, { cases: single }].filter((group) => group.cases.length > 0);
}

export function bestScore(campaigns: Campaign[], id: string): number | undefined {
  const scores = campaigns
    .flatMap(({ chapters }) => chapters)
    .flatMap(({ work, ending }) => (work === id ? (ending?.score ?? []) : []));
  return scores.length > 0 ? Math.max(...scores) : undefined;
}
