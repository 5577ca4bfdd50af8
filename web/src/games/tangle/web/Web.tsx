import { type CSSProperties, type KeyboardEvent, useState } from "react";
import type { Scene, Spot } from "../../../generated/tangle";
import { listOf } from "../../../kit/words";
import { cardName, headquartersEntry, kindOf } from "../cards";
import { useTangle } from "../context";
import { strandOf } from "./chains";
import { Drawing, type Picture } from "./Drawing";
import { boundsOf, pitch } from "./geometry";
import { among, centre, keyOf, nextSpot, placeOf, same, tileAt, wayOf } from "./spots";
import styles from "./Web.module.css";

const steps: Record<string, Spot> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

function describe(scene: Scene, { web, chains }: Picture, spot: Spot): string {
  if (same(spot, centre))
    return `Headquarters, the ${headquartersEntry(scene, web.headquarters).name}, facing ${web.facing}`;
  const tile = tileAt(web, spot);
  if (tile?.card === undefined) return `${placeOf(spot)}: ${tile ? "face down" : "a free place"}`;
  const { kind, name } = kindOf(scene, tile.card);
  const ending = chains.flatMap(({ routes }, chain) =>
    routes.some(({ path }) => same(path.at(-1), spot)) ? strandOf(chain).letter : [],
  );
  const ends = ending.length > 0 ? `. Ends chain ${listOf(ending)}` : "";
  const way = tile.facing ? ` pointing ${wayOf(kind, tile.facing)}` : "";
  return `${placeOf(spot)}: ${cardName(scene, tile.card)}. ${name}${way}${ends}`;
}

/** The web, as large as its parent allows. It is one stop for the Tab key, and the arrow keys move within it. */
export function Web({ picture, onTap }: { picture: Picture; onTap: (spot: Spot) => void }) {
  const { scene } = useTangle();
  const { web, lit = [], picked = [] } = picture;
  const all = [centre, ...web.tiles.map(({ spot }) => spot), ...lit];
  const spots = [...new Map(all.map((spot) => [keyOf(spot), spot])).values()];
  const { left, top, columns, rows } = boundsOf(spots);
  const [visited, setVisited] = useState<Spot>();
  const start = among(lit, centre) ? centre : (lit[0] ?? centre);
  const cursor = visited && among(spots, visited) ? visited : start;

  const move = (event: KeyboardEvent<HTMLElement>) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const next = keyOf(nextSpot(spots, cursor, step));
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-spot="${next}"]`)?.focus();
  };

  return (
    <div className={styles.room}>
      <fieldset
        className={styles.web}
        aria-label="The web"
        style={{ "--columns": columns, "--rows": rows } as CSSProperties}
      >
        <svg viewBox={`${left * pitch} ${top * pitch} ${columns * pitch} ${rows * pitch}`} aria-hidden="true">
          <Drawing scene={scene} {...picture} />
        </svg>
        {spots.map((spot) => (
          <button
            key={keyOf(spot)}
            type="button"
            data-spot={keyOf(spot)}
            style={{ gridColumn: spot.x - left + 1, gridRow: spot.y - top + 1 }}
            tabIndex={same(cursor, spot) ? 0 : -1}
            aria-label={`${describe(scene, picture, spot)}.${among(lit, spot) ? " You may pick it." : ""}`}
            aria-pressed={among(lit, spot) ? among(picked, spot) : undefined}
            onFocus={() => setVisited(spot)}
            onKeyDown={move}
            onClick={() => onTap(spot)}
          />
        ))}
      </fieldset>
    </div>
  );
}
