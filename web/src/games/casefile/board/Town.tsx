import { Building2, FlaskConical, Footprints, Landmark, type LucideIcon, Siren } from "lucide-react";
import type { Place } from "../../../generated/casefile";
import { counted } from "../../../kit/words";
import { useCasefile } from "../context";
import { placeName } from "../wording";
import styles from "./Board.module.css";

const sites: Record<Place, { x: number; y: number; icon: LucideIcon }> = {
  headquarters: { x: 170, y: 62, icon: Building2 },
  station: { x: 58, y: 28, icon: Siren },
  laboratory: { x: 282, y: 28, icon: FlaskConical },
  court: { x: 68, y: 98, icon: Landmark },
  field: { x: 272, y: 98, icon: Footprints },
};

/** The five places, with the team's marker and the number of leads at each. */
export function Town() {
  const { scene, view } = useCasefile();
  const here = sites[view.place];
  const leadsAt = (place: Place) => view.leads.filter((lead) => lead.place === place).length;
  const summary = scene.places.map(({ id, name }) => `${name}: ${counted(leadsAt(id), "lead")}.`).join(" ");
  return (
    <svg
      className={styles.town}
      viewBox="0 0 340 144"
      role="img"
      aria-label={`The team is at: ${placeName(scene, view.place)}. ${summary}`}
    >
      <path className={styles.river} d="M112-8c26 40-14 62 8 96s74 22 92 66" />
      <path
        className={styles.streets}
        d="M0 58l96 6M18 0l8 144M92 0l8 144M0 124l150 6M150 0l4 40M196 0l14 118M232 0l6 144M316 0l-6 144M214 66l126-4M140 18l200-10M214 132l126-4"
      />
      <path className={styles.roads} d="M0 14l58 14 112 34 112-34 58-10M0 112l68-14 102-36 102 36 68 18" />
      <circle className={styles.team} r="22" style={{ translate: `${here.x}px ${here.y}px` }} />
      {scene.places.map(({ id, name }) => {
        const { x, y, icon: Icon } = sites[id];
        return (
          <g
            key={id}
            transform={`translate(${x} ${y})`}
            className={id === view.place ? styles.here : styles.site}
          >
            <circle r="17" />
            <Icon x={-10} y={-10} size={20} />
            <text y="35">{name}</text>
            {leadsAt(id) > 0 && (
              <g className={styles.count} transform="translate(19 -12)">
                <circle r="9" />
                <text y="4">{leadsAt(id)}</text>
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
