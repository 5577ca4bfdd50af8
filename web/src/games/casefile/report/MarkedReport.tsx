import { Check, CheckCheck, Minus, X } from "lucide-react";
import type { Asked, Mark, Proof, Solution, Span, Verdict } from "../../../generated/casefile";
import { counted, curl, listOf } from "../../../kit/words";
import { useCasefile } from "../context";
import { titleOf } from "../files/held";
import { Prose } from "../reading/Prose";
import { Scroller } from "../Scroller";
import { momentOf, signed } from "../wording";
import { wordingOf } from "./answers";
import styles from "./Report.module.css";

/** Each line is a set of papers, as links. */
function PaperLines({ lines }: { lines: string[][] }) {
  const context = useCasefile();
  const cite = (paper: string, at: number): Span[] => [
    { type: "words", text: at > 0 ? " + " : "", bold: false, italic: false },
    { type: "paper_link", text: titleOf(context, paper), paper },
  ];
  if (lines.length === 0) return null;
  return (
    <Prose
      caseTitle={context.scene.title}
      text={[{ type: "list", items: lines.map((set) => set.flatMap(cite)) }]}
    />
  );
}

function Evidence({ solution: { question, answer, words, evidence, since } }: { solution: Solution }) {
  return (
    <div className={styles.evidence}>
      <p>
        The answer: <b>{wordingOf(question, { option: answer, words })?.replace(/\.$/, "")}</b>.{" "}
        {evidence.length > 1 ? "Any one of these lines shows it:" : evidence.length > 0 && "This shows it:"}
      </p>
      <PaperLines lines={evidence} />
      {since && <p className="muted">You could first have known at {momentOf(since)}.</p>}
    </div>
  );
}

const mostRivals = 3;

function shortfallOf(rivals: string[]) {
  if (rivals.length === 0) return "That does not prove it.";
  const named = rivals.slice(0, mostRivals).map((rival) => `“${curl(rival)}”`);
  const rest = rivals.length - named.length;
  return `That still leaves ${listOf(rest > 0 ? [...named, counted(rest, "other")] : named)}.`;
}

function Argument({ proof, cites = [] }: { proof: Proof; cites?: string[] }) {
  const { holds, rivals, enough, unread, since } = proof;
  return (
    <div className={styles.evidence}>
      <p>{cites.length > 0 ? "You cited:" : "You cited nothing."}</p>
      <PaperLines lines={cites.length > 0 ? [cites] : []} />
      {!holds && cites.length > 0 && <p>{shortfallOf(rivals)}</p>}
      {enough.length > 0 && <p>You had read what would have proved it:</p>}
      <PaperLines lines={enough.length > 0 ? [enough] : []} />
      {unread > 0 && <p>A proof needed {counted(unread, "paper")} that you never read.</p>}
      {holds && since && <p className="muted">You could first have proved it at {momentOf(since)}.</p>}
    </div>
  );
}

function outcomeOf({ right, proof }: Mark, given: string | undefined) {
  if (proof) return proof.holds ? ([CheckCheck, "Proved"] as const) : ([Check, "Guessed"] as const);
  if (right) return [Check, "Right"] as const;
  return given ? ([X, "Wrong"] as const) : ([Minus, "Unanswered"] as const);
}

function MarkedAnswer({ asked, mark, solution }: { asked: Asked; mark: Mark; solution?: Solution }) {
  const given = wordingOf(asked, mark.answer);
  const [Icon, outcome] = outcomeOf(mark, given);
  return (
    <li data-outcome={outcome}>
      <div>
        <p className="muted">{curl(asked.ask)}</p>
        <p className={styles.given}>
          <Icon size={18} role="img" aria-label={outcome} /> {given ?? "I don’t know"}
        </p>
        {mark.proof && (
          <>
            <p className={styles.standing}>{mark.proof.holds ? "Proved" : "Right, but not proved"}</p>
            <Argument proof={mark.proof} cites={mark.answer.cites} />
          </>
        )}
        {solution && <Evidence solution={solution} />}
      </div>
      <b>{signed(mark.points)}</b>
    </li>
  );
}

export function MarkedReport({ verdict }: { verdict: Verdict }) {
  const { scene, dossier, spoilers } = useCasefile();
  const sums: [string, number][] = [
    ["Matches that mattered", verdict.match_points],
    ["Stress", -verdict.stress],
  ];
  if (scene.points.early > 0) sums.push(["Closing early", verdict.early_points]);
  return (
    <Scroller>
      <h2>Your report, marked</h2>
      <ul className={styles.marks}>
        {verdict.marks.map((mark, at) => {
          const asked = dossier.report?.questions[at];
          return asked && <MarkedAnswer key={at} {...{ asked, mark }} solution={spoilers?.solutions[at]} />;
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
