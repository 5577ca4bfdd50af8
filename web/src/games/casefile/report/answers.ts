import type { Action, Answer } from "../../../generated/casefile";
import type { CasefileContext } from "../context";

type Report = Pick<CasefileContext, "table" | "dossier" | "jottings">;

/** The team's report as it stands, with undefined for each question left blank. */
export function answersIn({ table, dossier, jottings }: Report): (Answer | undefined)[] {
  return (dossier.report?.questions ?? []).map((_, at) => {
    const answer = jottings.answer.get(`${at}`);
    // Team notes outlast a table, and the same case may be played again.
    return answer?.table === table ? answer : undefined;
  });
}

/** Whether the action would hand in anything other than what the report now says. */
export const isOutdated = (action: Action, report: Report) =>
  action.type === "submit" &&
  answersIn(report).some((answer, at) => answer?.option !== action.answers[at]?.option);
