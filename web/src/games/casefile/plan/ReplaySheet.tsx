import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import type { Area, Replay, Whereabouts } from "../../../generated/casefile";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { curl } from "../../../kit/words";
import { useCasefile } from "../context";
import { Prose } from "../reading/Prose";
import { standingIn } from "./geometry";
import styles from "./Plan.module.css";
import { PlanDrawing, positionOn } from "./PlanDrawing";

const lied = ({ was, said }: Whereabouts) => said !== undefined && said !== was;

const initialOf = (name: string) => [...(name.split(" ").at(-1) ?? "")][0];

/** A piece for each person, and a hollow one for each lie. A piece keeps its key, so that it walks. */
function Pieces({ areas, people }: { areas: Area[]; people: Whereabouts[] }) {
  const pieces = [
    ...people.map(({ who, was, dead }) => ({ who, area: was, look: dead ? "dead" : "there" })),
    ...people.filter(lied).map(({ who, said = 0 }) => ({ who, area: said, look: "claimed" })),
  ];
  return pieces.map((piece) => {
    const crowd = pieces.filter(({ area }) => area === piece.area);
    const area = areas[piece.area];
    return (
      area && (
        <b
          key={`${piece.who} ${piece.look === "claimed"}`}
          className={styles.piece}
          data-look={piece.look}
          style={positionOn(areas, standingIn(area, crowd.indexOf(piece), crowd.length))}
        >
          {initialOf(piece.who)}
        </b>
      )
    );
  });
}

function Claims({ areas, people }: { areas: Area[]; people: Whereabouts[] }) {
  const nameOf = (area: number | undefined) => curl(areas[area ?? -1]?.name ?? "");
  return (
    <table className={styles.claims}>
      <thead>
        <tr>
          <th>Who</th>
          <th>Claimed</th>
          <th>Really</th>
        </tr>
      </thead>
      <tbody>
        {people.map((person) => (
          <tr key={person.who} data-lied={lied(person)}>
            <th scope="row">{person.who}</th>
            <td>{lied(person) ? <s>{nameOf(person.said)}</s> : nameOf(person.said)}</td>
            <td>
              {person.said === person.was ? "True" : `${nameOf(person.was)}${person.dead ? ", dead" : ""}`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ReplaySheet({ replay: { areas, steps }, onClose }: { replay: Replay; onClose: () => void }) {
  const { scene } = useCasefile();
  const [at, setAt] = useState(0);
  const { when = "", text = [], people = [] } = steps[at] ?? {};
  return (
    <Sheet
      wide
      title="What really happened"
      onClose={onClose}
      actions={
        <>
          <Button icon={ChevronLeft} disabled={at === 0} onClick={() => setAt(at - 1)}>
            Earlier
          </Button>
          <b className={styles.when} role="status">
            {when}
          </b>
          <Button
            tone="primary"
            icon={ChevronRight}
            disabled={at === steps.length - 1}
            onClick={() => setAt(at + 1)}
          >
            Later
          </Button>
        </>
      }
    >
      <div className={styles.replay}>
        <PlanDrawing areas={areas}>
          <Pieces {...{ areas, people }} />
        </PlanDrawing>
        <div className="stack">
          <Prose text={text} caseTitle={scene.title} />
          <Claims {...{ areas, people }} />
        </div>
      </div>
    </Sheet>
  );
}
