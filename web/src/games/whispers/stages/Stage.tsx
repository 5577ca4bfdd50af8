import { useWhispers } from "../context";
import { Retelling } from "../retelling/Retelling";
import { Briefing } from "./Briefing";
import { Listening } from "./Listening";
import { Noting } from "./Noting";
import { Questions } from "./Questions";
import { Speaking, Waiting, Watching } from "./Waiting";
import { Writing } from "./Writing";

export function Stage() {
  const { view, seat } = useWhispers();
  if (seat === undefined) return <Watching />;
  if (view.stage === "reading") return <Briefing />;
  if (view.stage === "noting") return <Noting />;
  if (view.stage === "answering") return <Questions />;

  const { question } = view;
  if (question?.type === "compose") return <Retelling seat={seat} asked={question} />;
  if (question?.type === "write_message") return <Writing seat={seat} asked={question} />;
  if (question?.type === "listen") return <Listening asked={question} />;
  const arrow = view.arrows.find(({ round, from, to }) => round === view.round && [from, to].includes(seat));
  if (!arrow) return null;
  const aloudNow = arrow.channel === "aloud" && arrow.progress === "speaking";
  return aloudNow ? <Speaking arrow={arrow} /> : <Waiting arrow={arrow} />;
}
