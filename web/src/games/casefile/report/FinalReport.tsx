import { LockKeyhole, Send } from "lucide-react";
import type { Ending, FinalReportOpened } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { Tip } from "../../../kit/Tip";
import { counted } from "../../../kit/words";
import { useCasefile } from "../context";
import { Scroller } from "../Scroller";
import { answersIn, draftOf } from "./answers";
import { Question } from "./Question";

const reasons: Record<Ending, string> = {
  out_of_days: "Your days are spent.",
  stress: "The team has reached its stress limit.",
  by_choice: "You have closed the case.",
};

/** The team fills in one copy together. */
export function FinalReport({ report }: { report: FinalReportOpened }) {
  const context = useCasefile();
  const { scene, view, mayAct, propose, players } = context;
  const { questions, hidden, why } = report;
  const answers = answersIn(context);
  const blank = questions.filter(
    ({ sentence }, at) => !(sentence ? answers[at]?.words : draftOf(context, at)),
  ).length;
  const overfull = questions.some(
    ({ citing }, at) => (answers[at]?.cites?.length ?? 0) > (citing?.most ?? 0),
  );
  return (
    <Scroller>
      <h2>The final report</h2>
      <p className="muted">
        {reasons[why]} You can still read all that you have
        {players.length > 1 && ", and everyone sees these answers as they change"}. A wrong answer costs 1
        point, and “I don’t know” costs nothing. You need {counted(scene.pass_mark, "point")}.
      </p>
      {questions.some(({ citing }) => citing) && (
        <Tip id="citing">
          A hunch will not pass. Cite papers that, read together, show your answer or rule out the others. A
          lead counts with its back, personal files go without saying, and a paper too many does no harm.
        </Tip>
      )}
      {questions.map((asked, at) => (
        <Question key={at} {...{ asked, at }} />
      ))}
      {blank > 0 && (
        <p className="muted">{counted(blank, "question")} left blank will count as “I don’t know”.</p>
      )}
      {hidden > 0 && <p>Lock these answers for good to see {counted(hidden, "more question")}.</p>}
      <Button
        tone="primary"
        icon={hidden > 0 ? LockKeyhole : Send}
        disabled={!mayAct || !view.question || view.question.voting || overfull}
        onClick={() => propose({ type: hidden > 0 ? "lock" : "submit", answers })}
      >
        {hidden > 0 ? "Lock these answers" : "Hand it in"}
      </Button>
    </Scroller>
  );
}
