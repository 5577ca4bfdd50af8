import type { PastCase } from "../../../generated/casefile";
import { artUrl } from "../../../kit/game";
import { curl } from "../../../kit/words";
import { useCasefile } from "../context";
import plainCover from "../cover.svg";
import { Prose } from "./Prose";
import styles from "./Reading.module.css";

export function Recap({ past, open }: { past: PastCase; open?: boolean }) {
  return (
    <details className={styles.recap} open={open}>
      <summary>Previously: {past.title}</summary>
      <p className="muted">
        {past.passed ? "Solved" : "Left unsolved"}, with a score of {past.score} against a pass mark of{" "}
        {past.pass_mark}.
      </p>
      <Prose text={past.recap.length > 0 ? past.recap : past.epilogue} caseTitle={past.title} />
    </details>
  );
}

/** The title page of a case, and the story so far. */
export function Introduction() {
  const { scene, dossier } = useCasefile();
  const terms = { Days: scene.days, "Stress limit": scene.stress_limit, "Pass mark": scene.pass_mark };
  return (
    <>
      <div className={styles.title}>
        <img src={scene.cover ? artUrl(scene.cover) : plainCover} alt="" />
        <h2>{scene.title}</h2>
        <p>{curl(scene.blurb)}</p>
        <dl>
          {Object.entries(terms).map(([term, value]) => (
            <div key={term}>
              <dt className="eyebrow">{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      {dossier.past.map((past, at) => (
        <Recap key={at} past={past} open={at === dossier.past.length - 1} />
      ))}
    </>
  );
}
