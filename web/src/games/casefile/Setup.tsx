import { CalendarDays, Check, Sparkles } from "lucide-react";
import type { Investigator, Options, Scene } from "../../generated/casefile";
import type { Listing } from "../../generated/protocol";
import { Choice, Toggle } from "../../kit/Fields";
import { artUrl, generatedCase, generatedCases, newCase, type SetupProps } from "../../kit/game";
import { capitalised, counted, curl } from "../../kit/words";
import { casefile } from "./box";
import type { Casefile } from "./context";
import plainCover from "./cover.svg";
import { Portrait } from "./Portrait";
import styles from "./Setup.module.css";
import { Token } from "./Token";
import { difficulties } from "./wording";

type Seats = SetupProps<Casefile>["seats"];

/** Cases that stand alone, then each campaign's in order. */
function casesInOrder(works: Listing[]) {
  const placed = works.flatMap(({ title, contents = [] }) =>
    contents.map((id, at) => ({ id, series: `${title}, case\u00a0${at + 1}` })),
  );
  const placeOf = (work: Listing) => placed.findIndex(({ id }) => id === work.id);
  return works
    .filter(({ kind }) => kind === "case")
    .sort((one, other) => placeOf(one) - placeOf(other))
    .map((work) => ({
      ...work,
      series:
        placed[placeOf(work)]?.series ?? (work.id === casefile.tutorial ? "The tutorial" : "A single case"),
    }));
}

function InvestigatorPicker({ scene, seats, seat }: { scene: Scene; seats: Seats; seat: Seats[number] }) {
  const mine = seat.pick.investigators ?? [];
  const toggle = (id: Investigator) =>
    seat.setPick?.({
      investigators: mine.includes(id) ? mine.filter((other) => other !== id) : [...mine, id],
    });
  return (
    <fieldset className={styles.people}>
      <legend className="eyebrow">{seat.name}’s investigators</legend>
      {scene.investigators.map(({ id, name, role, skill, about }) => {
        const rival = seats.find((other) => other !== seat && other.pick.investigators?.includes(id));
        const picked = mine.includes(id);
        return (
          <button
            key={id}
            type="button"
            aria-pressed={picked}
            disabled={rival !== undefined && !picked}
            onClick={() => toggle(id)}
          >
            <Portrait who={id} size={52} />
            <span>
              <b>{name}</b> <small className="muted">{rival ? `Played by ${rival.name}` : role}</small>
              <small>{about}</small>
              <span className="screen-reader-only">Brings {capitalised(skill)}.</span>
            </span>
            {picked ? <Check size={26} aria-hidden /> : <Token name={skill} size={26} />}
          </button>
        );
      })}
    </fieldset>
  );
}

export function Setup({ options, setOptions, scene, works, seats }: SetupProps<Casefile>) {
  const disabled = !setOptions;
  const change = (changes: Partial<Options>) => setOptions?.({ ...options, ...changes });
  const cases = casesInOrder(works);
  return (
    <>
      <Choice
        legend="Case"
        className={styles.cases}
        {...{ disabled }}
        value={options.case_id || cases.find(({ title }) => title === scene?.title)?.id}
        onChange={(case_id) => change({ case_id })}
        options={cases.map(({ id, title, cover, series }) => ({
          value: id,
          label: title,
          face: (
            <span className={styles.case}>
              <img src={cover ? artUrl(cover) : plainCover} alt="" />
              <b>{title}</b>
              <small className="muted">{series}</small>
            </span>
          ),
        }))}
      />
      <Choice
        legend="Endless cases"
        className={styles.cases}
        {...{ disabled }}
        value={options.case_id}
        onChange={(case_id) => change({ case_id })}
        options={generatedCases.map(({ id, title, about }) => ({
          value: id,
          label: title,
          face: (
            <span className={styles.case}>
              {id === newCase ? <Sparkles aria-hidden /> : <CalendarDays aria-hidden />}
              <b>{title}</b>
              <small className="muted">{about}</small>
            </span>
          ),
        }))}
      />
      {generatedCase(options.case_id) && (
        <Choice
          legend="Difficulty"
          {...{ disabled }}
          value={options.difficulty}
          onChange={(difficulty) => change({ difficulty })}
          options={difficulties.map((label, at) => ({ value: at + 1, label }))}
        />
      )}
      {scene && (
        <p>
          {options.case_id === newCase ? "A murder, five suspects and about 45 minutes." : curl(scene.blurb)}{" "}
          <span className="muted">You have {counted(scene.days, "day")}.</span>
        </p>
      )}
      {scene &&
        seats.map((seat, at) => seat.setPick && <InvestigatorPicker key={at} {...{ scene, seats, seat }} />)}
      <small className="muted">
        Pick one or several, or be given one. The rest are consultants, who bring two tokens but no ability.
      </small>
      <div>
        <Toggle
          label="Decide by majority"
          about="Otherwise anyone may act for the team"
          {...{ disabled }}
          checked={options.majority}
          onChange={(majority) => change({ majority })}
        />
        <Toggle
          label="Type signatures in"
          about="Otherwise they are filed for you"
          {...{ disabled }}
          checked={options.type_signatures}
          onChange={(type_signatures) => change({ type_signatures })}
        />
        <Toggle
          label="Hints"
          about="They point at a lead, never at an answer"
          {...{ disabled }}
          checked={options.hints}
          onChange={(hints) => change({ hints })}
        />
      </div>
    </>
  );
}
