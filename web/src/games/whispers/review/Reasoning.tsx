import type { Review } from "../../../generated/whispers";
import { curl, listOf } from "../../../kit/words";
import { nameOf } from "../agents";
import { useWhispers } from "../context";
import { Portrait } from "../Portrait";
import { wordingOf } from "../wording";
import styles from "./Review.module.css";

/** The steps from the cards to one answer. */
export function Reasoning({ review: { deductions, journeys }, riddle }: { review: Review; riddle: number }) {
  const { scene } = useWhispers();
  const factsAt = (places: number[]) => places.flatMap((place) => journeys[place]?.fact ?? []);
  const onlyRestates = (conclusion: string, places: number[]) =>
    factsAt(places).some((fact) => wordingOf(scene.language, fact) === curl(conclusion));
  return (
    <ol className={styles.steps}>
      {deductions[riddle]?.map(({ conclusion, facts, steps }, at) => (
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
  );
}
