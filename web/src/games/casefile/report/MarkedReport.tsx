import { Check, Minus, X } from "lucide-react";
import type { Solution, Verdict } from "../../../generated/casefile";
import { curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { keyOf } from "../dossier";
import { Prose } from "../reading/Prose";
import { Scroller } from "../Scroller";
import { signed } from "../wording";
import styles from "./Report.module.css";

function Evidence({ solution: { question, answer, evidence } }: { solution: Solution }) {
  const { scene, dossier } = useCasefile();
  const titleOf = (name: string) => {
    const paper = dossier.documents.get(keyOf(scene.title, name))?.paper;
    if (paper?.lead === undefined) return paper?.title ?? name;
    return `${paper.title} (${paper.kind === "back" ? "back of " : ""}${paper.lead})`;
  };
  const cite = (paper: string, at: number) => [
    { type: "words" as const, text: at > 0 ? " + " : "", bold: false, italic: false },
    { type: "paper_link" as const, text: titleOf(paper), paper },
  ];
  return (
    <div className={styles.evidence}>
      <p>
        The answer: <b>{curl(question.options[answer] ?? "")}</b>.{" "}
        {evidence.length > 1 ? "Any one of these lines shows it:" : evidence.length > 0 && "This shows it:"}
      </p>
      {evidence.length > 0 && (
        <Prose
          caseTitle={scene.title}
          text={[{ type: "list", items: evidence.map((set) => set.flatMap(cite)) }]}
        />
      )}
    </div>
  );
}

export function MarkedReport({ verdict }: { verdict: Verdict }) {
  const { scene, dossier, spoilers } = useCasefile();
  const sums = [
    ["Matches that mattered", verdict.match_points],
    ["Stress", -verdict.stress],
  ] as const;
  return (
    <Scroller>
      <h2>Your report, marked</h2>
      <ul className={styles.marks}>
        {verdict.marks.map(({ answer, right, points }, at) => {
          const asked = dossier.report?.questions[at];
          const given = asked?.options[answer.option ?? -1];
          const solution = spoilers?.solutions[at];
          const [Icon, outcome] = right ? [Check, "Right"] : given ? [X, "Wrong"] : [Minus, "Unanswered"];
          return (
            <li key={at} data-outcome={outcome}>
              <div>
                <p className="muted">{curl(asked?.ask ?? "")}</p>
                <p className={styles.given}>
                  <Icon size={18} role="img" aria-label={outcome} /> {curl(given ?? "I don’t know")}
                </p>
                {solution && <Evidence solution={solution} />}
              </div>
              <b>{signed(points)}</b>
            </li>
          );
        })}
        {sums.map(([label, points]) => (
          <li key={label}>
            {label} <b>{signed(points)}</b>
          </li>
        ))}
        <li className={styles.total}>
          Score, with {scene.pass_mark} to pass <b>{verdict.score}</b>
        </li>
      </ul>
    </Scroller>
  );
}
