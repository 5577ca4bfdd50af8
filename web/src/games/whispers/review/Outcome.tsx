import clsx from "clsx";
import { Check, Route, X } from "lucide-react";
import { useState } from "react";
import type { Ending, Review } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { EndButtons } from "../../../kit/EndButtons";
import { useLoaded } from "../../../kit/hooks";
import { toastError } from "../../../kit/Toasts";
import { capitalised, curl } from "../../../kit/words";
import { useWhispers } from "../context";
import { ClueCard, Prologue } from "../Papers";
import { Portrait } from "../Portrait";
import { Prose } from "../Prose";
import parts from "../parts.module.css";
import { verdicts } from "../wording";
import styles from "./Outcome.module.css";
import { Page } from "./Page";
import { Reasoning } from "./Reasoning";
import { ReviewPage } from "./ReviewPage";

function Score({ ending: { score, band, bands } }: { ending: Ending }) {
  const { scene } = useWhispers();
  return (
    <section className={styles.score} aria-label="The score">
      <p className={styles.points}>
        <b>{score}</b> out of {scene.top_score}
      </p>
      <p className={clsx(parts.stamp, styles.verdict)} data-band={band}>
        {verdicts[band].stamp}
      </p>
      <p className={styles.remark}>{verdicts[band].remark}</p>
      <ol className={styles.bands}>
        {bands.map((each) => (
          <li key={each.band} aria-current={each.band === band}>
            <b>{each.lowest === each.highest ? each.lowest : `${each.lowest}–${each.highest}`}</b>{" "}
            {verdicts[each.band].stamp}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Solution({ ending, riddle, review }: { ending: Ending; riddle: number; review?: Review }) {
  const { view, who } = useWhispers();
  const { ask = "", options = [] } = view.riddles[riddle] ?? {};
  const { answer, text = [] } = ending.solutions[riddle] ?? {};
  const textOf = (option = -1) => capitalised(curl(options[option]?.text ?? ""));
  return (
    <article className={parts.page} aria-label={`Solution ${riddle + 1}`}>
      <h3>
        {riddle + 1}. {curl(ask)}
      </h3>
      <p className={styles.answer}>{textOf(answer)}</p>
      {text.length > 0 ? <Prose page={{ text }} /> : review && <Reasoning {...{ review, riddle }} />}
      <ul className={styles.answers}>
        {ending.answers.map((given, seat) => {
          const right = given[riddle] === answer;
          const Mark = right ? Check : X;
          return (
            <li key={seat} data-right={right}>
              <Portrait seat={seat} size={34} />
              <span>
                <small className="muted">{who(seat)}</small> {textOf(given[riddle])}
              </span>
              <Mark size={20} strokeWidth={3} role="img" aria-label={right ? "Right" : "Wrong"} />
            </li>
          );
        })}
      </ul>
    </article>
  );
}

/** The closed case. Where its writer explains no answer, the review's deduction does. */
export function Outcome({ ending }: { ending: Ending }) {
  const { table, scene, view, askReview, afterwards } = useWhispers();
  const review = useLoaded(table, askReview).value;
  const [opened, setOpened] = useState<Review>();
  if (opened) return <ReviewPage review={opened} onClose={() => setOpened(undefined)} />;
  const openReview = () => (review ? setOpened(review) : askReview().then(setOpened, toastError));
  return (
    <Page title={curl(scene.title)} eyebrow="Case closed. You may talk.">
      <Score ending={ending} />
      <div className={styles.columns}>
        {view.riddles.map((_, riddle) => (
          <Solution key={riddle} {...{ ending, riddle, review }} />
        ))}
      </div>
      <article className={clsx(parts.page, styles.epilogue)} aria-label="Epilogue">
        <h3>Epilogue</h3>
        <Prose page={ending.epilogue} />
      </article>
      <EndButtons>
        {afterwards}
        <Button icon={Route} onClick={openReview}>
          Review the case
        </Button>
      </EndButtons>
      <h2>All four cards</h2>
      <div className={clsx(styles.columns, styles.cards)}>
        {ending.cards.map((card, owner) => (
          <ClueCard key={owner} {...{ owner, card }} />
        ))}
      </div>
      <div className={styles.epilogue}>
        <Prologue />
      </div>
    </Page>
  );
}
