import type { Event, Mark, Scene, Verdict } from "../../../generated/casefile";
import { counted } from "../../../kit/words";
import { difficulties, pointsOf } from "../wording";

const signFor = ({ right, proof, points }: Mark) =>
  right ? (proof?.holds === false ? "?" : "✓") : points < 0 ? "✗" : "–";

type Day = Pick<Scene, "case_of_the_day"> & { options: Pick<Scene["options"], "difficulty"> };

/** It names no person, paper or answer, so it can be shown to those who have yet to play. */
export function dailyResult({ case_of_the_day, options }: Day, verdict: Verdict, events: Event[]): string {
  const leads = events.filter((event) => event.type === "read" && event.paper.kind === "front").length;
  const hints = events.filter(({ type }) => type === "hint_given").length;
  return [
    `Casefile ${case_of_the_day}, ${difficulties[options.difficulty - 1]}`,
    `${verdict.marks.map(signFor).join(" ")} · ${verdict.passed ? "Solved" : "Unsolved"}, with ${pointsOf(verdict.score)}`,
    `${counted(leads, "lead")}, ${hints > 0 ? counted(hints, "hint") : "no hints"}`,
  ].join("\n");
}
