import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import type { Review } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { useBackCloses } from "../../../kit/back";
import { Choice } from "../../../kit/Fields";
import { curl, listOf } from "../../../kit/words";
import { nameOf } from "../agents";
import { Transcript } from "../Clues";
import { useWhispers } from "../context";
import { Portrait } from "../Portrait";
import parts from "../parts.module.css";
import { wordingOf } from "../wording";
import { Journeys } from "./Journeys";
import { Page } from "./Page";
import styles from "./Review.module.css";

function Deductions({ review: { deductions, journeys } }: { review: Review }) {
  const { scene, view } = useWhispers();
  const factsAt = (places: number[]) => places.flatMap((place) => journeys[place]?.fact ?? []);
  const onlyRestates = (conclusion: string, places: number[]) =>
    factsAt(places).some((fact) => wordingOf(scene.language, fact) === curl(conclusion));
  return (
    <div className={styles.columns}>
      {deductions.map((chain, riddle) => (
        <article key={riddle} className={parts.page} aria-label={`Deduction ${riddle + 1}`}>
          <h3>{curl(view.riddles[riddle]?.ask ?? "")}</h3>
          <ol className={styles.steps}>
            {chain.map(({ conclusion, facts, steps }, at) => (
              <li key={at}>
                {steps.length > 0 && (
                  <p className="muted">
                    From {steps.length > 1 ? "steps" : "step"} {listOf(steps.map((step) => `${step + 1}`))}
                    {facts.length > 0 && ", with"}
                  </p>
                )}
                {steps.length + facts.length === 0 && <p className="muted">From the prologue</p>}
                {factsAt(facts).map((fact, at) => (
                  <p key={at} className={styles.premise}>
                    <Portrait seat={fact.whose} size={26} />
                    <span>
                      <b>{nameOf(fact.whose)}:</b> {wordingOf(scene.language, fact)}
                    </span>
                  </p>
                ))}
                {!onlyRestates(conclusion, facts) && <p className={styles.conclusion}>{curl(conclusion)}</p>}
              </li>
            ))}
          </ol>
        </article>
      ))}
    </div>
  );
}

function Tellings({ review: { tellings } }: { review: Review }) {
  return (
    <div className={styles.pairs}>
      {tellings.map(({ round, from, to, words }, at) => (
        <article key={at} className={parts.page}>
          <h3>
            Round {round + 1}: {nameOf(from)} to {nameOf(to)}
          </h3>
          {words ? <Transcript words={words} /> : <p className="muted">This was whispered aloud.</p>}
        </article>
      ))}
    </div>
  );
}

const sections = { Journeys, Deductions, Whispers: Tellings };
type Section = keyof typeof sections;

export function ReviewPage({ review, onClose }: { review: Review; onClose: () => void }) {
  useBackCloses(onClose);
  const { scene } = useWhispers();
  const [section, setSection] = useState<Section>("Journeys");
  const Shown = sections[section];
  return (
    <Page
      title={curl(scene.title)}
      eyebrow="Review"
      action={
        <Button icon={ArrowLeft} onClick={onClose}>
          Result
        </Button>
      }
    >
      <Choice
        legend="Look at"
        value={section}
        onChange={setSection}
        options={(Object.keys(sections) as Section[]).map((value) => ({ value, label: value }))}
      />
      <Shown review={review} />
    </Page>
  );
}
