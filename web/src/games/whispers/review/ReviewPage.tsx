import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import type { Review } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { useBackCloses } from "../../../kit/back";
import { Choice } from "../../../kit/Fields";
import { curl } from "../../../kit/words";
import { nameOf } from "../agents";
import { Transcript } from "../Clues";
import { useWhispers } from "../context";
import parts from "../parts.module.css";
import { Journeys } from "./Journeys";
import { Page } from "./Page";
import { Reasoning } from "./Reasoning";
import styles from "./Review.module.css";

function Deductions({ review }: { review: Review }) {
  const { riddles } = useWhispers().view;
  return (
    <div className={styles.columns}>
      {riddles.map(({ ask }, riddle) => (
        <article key={riddle} className={parts.page} aria-label={`Deduction ${riddle + 1}`}>
          <h3>{curl(ask)}</h3>
          <Reasoning {...{ review, riddle }} />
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
