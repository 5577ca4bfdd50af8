import { Check, CircleHelp, Shuffle, X } from "lucide-react";
import { Fragment } from "react";
import type { Journey, Review } from "../../../generated/whispers";
import { counted } from "../../../kit/words";
import { nameOf, seatAfter } from "../agents";
import { useWhispers } from "../context";
import { Portrait } from "../Portrait";
import parts from "../parts.module.css";
import { wordingOf } from "../wording";
import styles from "./Review.module.css";
import { doubtsIn, type Leg, legsOf, slipsIn } from "./slips";

const fates = {
  kept: { icon: Check, name: "passed on" },
  changed: { icon: Shuffle, name: "changed" },
  lost: { icon: X, name: "missing" },
  unrecorded: { icon: CircleHelp, name: "aloud or by message" },
};

function Mark({ leg: { round, fate, from, to } }: { leg: Leg }) {
  const { icon: Icon, name } = fates[fate];
  const label = `Round ${round + 1}, ${nameOf(from)} to ${nameOf(to)}: ${name}`;
  return (
    <span className={styles.mark} data-fate={fate} role="img" aria-label={label} title={label}>
      {round + 1}
      <Icon size={13} strokeWidth={3} aria-hidden />
    </span>
  );
}

function FactJourney({ journey: { fact }, legs }: { journey: Journey; legs: Leg[] }) {
  const { scene, view } = useWhispers();
  const stops = [0, 1, 2, 3].map((whispers) => seatAfter(view.schedule, fact.whose, whispers));
  const text = wordingOf(scene.language, fact);
  return (
    <article className={parts.page} aria-label={text}>
      <p className={styles.fact}>{text}</p>
      <div className={styles.route}>
        {stops.map((seat) => (
          <Fragment key={seat}>
            {seat !== fact.whose && (
              <span className={styles.leg}>
                {legs.map((leg) => leg.to === seat && <Mark key={leg.round} leg={leg} />)}
              </span>
            )}
            <span className={styles.stop}>
              <Portrait seat={seat} size={38} />
              {nameOf(seat)}
            </span>
          </Fragment>
        ))}
      </div>
      {slipsIn(legs).map(({ telling, round, from, to, fate, became }) => (
        <p key={telling} className={styles.slip} data-fate={fate}>
          <b>
            {became ? "Changed" : "Lost"} in round {round + 1}.
          </b>{" "}
          {became
            ? `${nameOf(from)} told ${nameOf(to)}${became.whose === fact.whose ? "" : `, as ${nameOf(became.whose)}’s clue`}: “${wordingOf(scene.language, became)}”`
            : `${nameOf(from)} did not tell ${nameOf(to)}.`}
        </p>
      ))}
      {doubtsIn(legs).map(({ telling, round, from, to, became }) => (
        <p key={telling} className="muted">
          In round {round + 1} it {became ? `reached ${nameOf(to)} changed` : `did not reach ${nameOf(to)}`}.{" "}
          {nameOf(from)} may never have been told it right, because that whisper was aloud or by message.
        </p>
      ))}
    </article>
  );
}

/** Each fact's way round the table. Those that went wrong come first. */
export function Journeys({ review: { journeys, tellings } }: { review: Review }) {
  const all = journeys.map((journey) => ({ journey, legs: legsOf(journey, tellings) }));
  const astray = all.filter(({ legs }) => slipsIn(legs).length + doubtsIn(legs).length > 0);
  const unfollowed = all.some(({ legs }) => legs.some(({ fate }) => fate === "unrecorded"));
  const followed = all.some(({ legs }) => legs.some(({ fate }) => fate !== "unrecorded"));
  return (
    <>
      <p>
        {followed && (astray.length > 0 || !unfollowed) && (
          <b>
            {astray.length || "None"} of {counted(all.length, "fact")} went astray.{" "}
          </b>
        )}
        {unfollowed && "Whispers aloud and messages cannot be followed, so compare those among yourselves. "}
        Each mark is one whisper, with its round.
      </p>
      <ul className={styles.legend} aria-hidden>
        {Object.entries(fates).map(([fate, { icon: Icon, name }]) => (
          <li key={fate}>
            <span className={styles.mark} data-fate={fate}>
              <Icon size={13} strokeWidth={3} />
            </span>
            {name}
          </li>
        ))}
      </ul>
      <div className={styles.columns}>
        {[...astray, ...all.filter((each) => !astray.includes(each))].map((each, at) => (
          <FactJourney key={at} {...each} />
        ))}
      </div>
    </>
  );
}
