import { Send } from "lucide-react";
import { useId } from "react";
import type { Answer, Asked, Ending, FinalReportOpened } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { NotSent } from "../../../kit/NotSent";
import { counted, curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { Scroller } from "../Scroller";
import { answersIn } from "./answers";
import styles from "./Report.module.css";

const reasons: Record<Ending, string> = {
  out_of_days: "Your days are spent.",
  stress: "The team has reached its stress limit.",
  by_choice: "You have closed the case.",
};

type QuestionProps = {
  asked: Asked;
  answer: Answer | undefined;
  unsent: boolean;
  onAnswer?: (answer: Answer) => void;
};

function Question({ asked, answer, unsent, onAnswer }: QuestionProps) {
  const name = useId();
  const options = [...asked.options.entries(), [undefined, "I don’t know"] as const];
  return (
    <fieldset className={styles.question} disabled={!onAnswer}>
      <legend>
        <span className="eyebrow">
          {asked.main ? "Main" : "Additional"} · {counted(asked.points, "point")}
        </span>{" "}
        {curl(asked.ask)}
      </legend>
      {options.map(([option, words]) => (
        <label key={option ?? "none"}>
          <input
            type="radio"
            name={name}
            checked={answer !== undefined && answer.option === option}
            onChange={() => onAnswer?.({ option })}
          />
          {curl(words)}
        </label>
      ))}
      {unsent && <NotSent />}
    </fieldset>
  );
}

/** The team fills in one copy together. */
export function FinalReport({ report }: { report: FinalReportOpened }) {
  const context = useCasefile();
  const { table, scene, view, jot, mayAct, propose, players, unsentTeamNotes } = context;
  const answers = answersIn(context);
  // The team votes on the answers as they were proposed.
  const write = view.proposal ? undefined : jot;
  const blank = answers.filter((answer) => !answer).length;
  const submit = () =>
    propose({ type: "submit", answers: answers.map((answer) => ({ option: answer?.option })) });
  return (
    <Scroller>
      <h2>The final report</h2>
      <p className="muted">
        {reasons[report.why]} You can still read all that you have
        {players.length > 1 && ", and everyone sees these answers as they change"}. A wrong answer costs 1
        point, and “I don’t know” costs nothing. You need {counted(scene.pass_mark, "point")}.
      </p>
      {report.questions.map((asked, at) => (
        <Question
          key={at}
          asked={asked}
          answer={answers[at]}
          unsent={unsentTeamNotes.has(`answer.${at}`)}
          onAnswer={write && ((answer) => write("answer", `${at}`, { ...answer, table }))}
        />
      ))}
      {blank > 0 && (
        <p className="muted">{counted(blank, "question")} left blank will count as “I don’t know”.</p>
      )}
      <Button
        tone="primary"
        icon={Send}
        disabled={!mayAct || !view.question || view.question.voting}
        onClick={submit}
      >
        Hand it in
      </Button>
    </Scroller>
  );
}
