import { useId } from "react";
import type { CardFace, PlayerView } from "../../../generated/manor";
import { artUrl } from "../../../kit/game";
import { colours, inkOn } from "../cards";
import styles from "./Board.module.css";
import type { Point } from "./geometry";
import { placedAt, useWalk } from "./useWalk";

type Props = {
  seat: number;
  player: PlayerView;
  face: CardFace;
  at: Point;
  /** The way by which it came there. */
  trail: Point[];
  active: boolean;
};

export function Piece({ seat, player, face, at, trail, active }: Props) {
  const clip = useId();
  const group = useWalk(at, trail);
  const radius = player.place?.type === "in_room" ? 23 : 18;

  return (
    <g ref={group} transform={placedAt(at)} opacity={player.accused_wrongly ? 0.5 : 1}>
      {active && <circle className={styles.halo} r={radius + 7} fill={colours[player.colour]} />}
      <circle r={radius} cy="3" opacity=".35" />
      <circle r={radius} fill={colours[player.colour]} stroke="#17130f" strokeWidth="1.5" />
      <clipPath id={clip}>
        <circle r={radius - 4.5} />
      </clipPath>
      {face.picture && (
        <image
          href={artUrl(face.picture)}
          x={-radius}
          y={-radius}
          width={2 * radius}
          height={2 * radius}
          preserveAspectRatio="xMidYMid slice"
          clipPath={`url(#${clip})`}
        />
      )}
      <g transform={face.picture ? `translate(${radius * 0.72} ${radius * 0.72})` : "scale(1.5)"}>
        {face.picture && <circle r="9" fill={colours[player.colour]} stroke="#17130f" />}
        <text className={styles.number} y="4.6" fill={inkOn(player.colour)}>
          {seat + 1}
        </text>
      </g>
    </g>
  );
}
