import type { Action, Answer, Asked } from "../../../generated/casefile";
import { capitalised, curl, listOf } from "../../../kit/words";
import type { CasefileContext } from "../context";
import { type Desk, titleOf } from "../files/held";
import type { DraftAnswer } from "../notes/jottings";

type Report = Pick<CasefileContext, "table" | "view" | "dossier" | "jottings">;

/** A question's answer as it stands, which may be half made. */
export function draftOf({ table, view, jottings }: Report, at: number): DraftAnswer | undefined {
  const locked = view.locked[at];
  if (locked) return { ...locked, table, words: Object.fromEntries(locked.words?.entries() ?? []) };
  const draft = jottings.answer.get(`${at}`);
  // Team notes outlast a table, and the same case may be played again.
  return draft?.table === table ? draft : undefined;
}

/** What would be handed in. A sentence with a blank left is "I don't know". */
export function answersIn(report: Report): Answer[] {
  return (report.dossier.report?.questions ?? []).map(({ sentence }, at) => {
    const draft = draftOf(report, at);
    const words = sentence?.blanks.map((_, blank) => draft?.words?.[blank] ?? "");
    return (
      report.view.locked[at] ?? {
        option: draft?.option,
        words: words?.every(Boolean) ? words : undefined,
        cites: draft?.cites?.length ? draft.cites : undefined,
      }
    );
  });
}

const fingerprint = (answers: Answer[]) => JSON.stringify(answers, ["option", "words", "cites"]);

/** Whether the action would hand in anything other than what the report now says. */
export const isOutdated = (action: Action, report: Report) =>
  "answers" in action && fingerprint(action.answers) !== fingerprint(answersIn(report));

/** Undefined for "I don't know". */
export function wordingOf({ options, sentence }: Asked, { option, words }: Answer = {}): string | undefined {
  const text = words
    ? sentence?.texts.map((piece, at) => piece + (words[at] ?? "")).join("")
    : options[option ?? -1];
  return text && curl(words ? capitalised(text) : text);
}

export const citationsOf = (desk: Desk, names: string[]) => listOf(names.map((name) => titleOf(desk, name)));
