import type { ReactNode } from "react";
import type { Area } from "../../../generated/casefile";
import { capitalised, curl } from "../../../kit/words";
import { doorsOf, type Point, sizeOf } from "./geometry";
import styles from "./Plan.module.css";

const share = (part: number, whole: number) => `${(100 * part) / whole}%`;

export function positionOn(areas: Area[], { x, y }: Point) {
  const { width, height } = sizeOf(areas);
  return { left: share(x, width), top: share(y, height) };
}

/** The names are HTML, so that they wrap. Whatever is drawn beside it says the same in words. */
export function PlanDrawing({ areas, children }: { areas: Area[]; children?: ReactNode }) {
  const { width, height } = sizeOf(areas);
  return (
    <div className={styles.sheet} aria-hidden>
      <div className={styles.plan}>
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
          {areas.map(({ name, kind, ...box }) => (
            <rect key={name} data-kind={kind} {...box} />
          ))}
          {doorsOf(areas).map(({ x, y, across }, at) => (
            <path key={at} d={across ? `M${x - 0.42} ${y}h0.84` : `M${x} ${y - 0.42}v0.84`} />
          ))}
        </svg>
        {areas
          .filter(({ kind }) => kind !== "passage")
          .map((area) => (
            <span
              key={area.name}
              className={styles.name}
              style={{ ...positionOn(areas, area), width: share(area.width, width) }}
            >
              {capitalised(curl(area.name.replace(/^the /i, "")))}
            </span>
          ))}
        {children}
      </div>
    </div>
  );
}
