import clsx from "clsx";
import { magnifier, Picture } from "./art/pictures";
import { Runaway } from "./art/Runaway";
import styles from "./Clues.module.css";
import { useFoxtrail } from "./context";
import { Token } from "./Token";
import theme from "./theme.module.css";

/** What the thief has, and what it has not. In memory mode, only which things have been asked about. */
export function Clues({ className }: { className?: string }) {
  const { view, scene } = useFoxtrail();
  const worn = view.markers.filter(({ worn }) => worn);
  const slots = [worn[0], worn[1], worn[2]];
  const others = view.markers.filter(({ worn }) => !worn);
  return (
    <section className={clsx(theme.panel, styles.clues, className)} aria-label="Clues">
      {scene.options.memory ? (
        <Picture of={magnifier} className={styles.asked} />
      ) : (
        <div className={styles.thief}>
          <Runaway className={styles.portrait} />
          {slots.map((marker, slot) =>
            marker ? (
              <Token key={slot} thing={marker.thing} worn />
            ) : (
              <span key={slot} className={styles.unknown} aria-hidden>
                ?
              </span>
            ),
          )}
        </div>
      )}
      <div className={styles.others}>
        {others.map(({ thing, worn }) => (
          <Token key={thing} thing={thing} worn={worn} asked />
        ))}
      </div>
    </section>
  );
}
