import clsx from "clsx";
import type { Square } from "../../../generated/foxtrail";
import { capitalised, counted } from "../../../kit/words";
import { landmarkAt } from "../art/landmarks";
import { faces, Picture } from "../art/pictures";
import { Runaway } from "../art/Runaway";
import { useFoxtrail } from "../context";
import { Pawn } from "../Pawn";
import { Token } from "../Token";
import theme from "../theme.module.css";
import { Ground } from "./Ground";
import { alongTrail } from "./trail";
import styles from "./Wood.module.css";

const at = ({ x, y }: Square) => ({ left: `calc(${x} * var(--square))`, top: `calc(${y} * var(--square))` });

/** A clue site. On a walk it is a destination: the nearest ones shine, and the others are walked towards. */
function Site({ site, square }: { site: number; square: Square }) {
  const { view, act } = useFoxtrail();
  const marker = view.markers.find((marker) => marker.site === site);
  if (marker)
    return (
      <span className={styles.searched} style={at(square)}>
        <Token thing={marker.thing} worn={marker.worn} asked />
      </span>
    );

  const { name, drawing } = landmarkAt(site);
  const approaches = view.question?.type === "to_walk" ? view.question.approaches : [];
  const approach = approaches.find((approach) => approach.site === site);
  const nearest = approach?.remaining === Math.min(...approaches.map(({ remaining }) => remaining));
  const walk = approach?.remaining
    ? `Walk towards ${name}, ${counted(approach.remaining, "step")} short`
    : `Walk to ${name}`;
  return (
    <button
      type="button"
      className={clsx(styles.site, nearest && [styles.near, theme.shining])}
      style={at(square)}
      disabled={!approach}
      data-next={nearest}
      aria-label={approach ? walk : `${capitalised(name)}, with a clue`}
      onClick={() => approach && act({ type: "walk", to: approach.stop })}
    >
      <Picture of={drawing} />
      <Picture of={faces.paw} className={styles.print} />
    </button>
  );
}

export function Wood({ className }: { className?: string }) {
  const { scene, view, moment } = useFoxtrail();
  const reach = view.question?.type === "to_walk" ? view.question.reach : [];
  const fox = alongTrail(view.fox / scene.trail_length);
  const facesLeft = alongTrail((view.fox + 1) / scene.trail_length).x < fox.x - 0.3;
  return (
    <section className={clsx(styles.wood, className)} aria-label="The wood">
      <div className={styles.board}>
        <Ground scene={scene} />
        {reach.map((square) => (
          <i key={`${square.x} ${square.y}`} className={styles.reach} style={at(square)} />
        ))}
        {scene.sites.map((square, site) => (
          <Site key={site} site={site} square={square} />
        ))}
        <span className={clsx(styles.fox, facesLeft && styles.left)} style={at(fox)}>
          <Runaway trotting={moment?.type === "fox_ran"} />
        </span>
        {view.pawns.map((square, seat) => (
          <span
            key={seat}
            className={clsx(styles.pawn, seat === view.active && styles.active)}
            style={at(square)}
          >
            <Pawn seat={seat} />
          </span>
        ))}
      </div>
    </section>
  );
}
