import { type MouseEvent, useMemo } from "react";
import type { Event, Board as Layout, PlayerView, Scene } from "../../../generated/manor";
import { faceOf } from "../cards";
import styles from "./Board.module.css";
import { areaPath, type Box, heartOf, letterOf, spotFor, squaresMarked, trailOf, unit } from "./geometry";
import { Piece } from "./Piece";
import { Plan } from "./Plan";
import { tapped } from "./steering";
import type { Route } from "./useRoute";

const margin = 12;

type OverlayProps = { board: Layout; hearts: Box[]; route: Route; seat: number };

/** Lights what the roll can reach, and draws the path being planned. */
function RouteOverlay({ board, hearts, route: { moves, path }, seat }: OverlayProps) {
  const stops = moves.reach.filter(({ may_stop }) => may_stop).map(({ place }) => place);
  const rooms = new Set([
    ...moves.dash_to,
    ...stops.flatMap((place) => (place.type === "in_room" ? [place.room] : [])),
  ]);
  const trail = trailOf(board, hearts, path, seat);
  const end = trail.at(-1);
  return (
    <>
      {stops.map(
        (place) =>
          place.type === "square" && (
            <rect
              key={`${place.x} ${place.y}`}
              className={styles.lit}
              x={place.x * unit + 3}
              y={place.y * unit + 3}
              width={unit - 6}
              height={unit - 6}
              rx="6"
            />
          ),
      )}
      {[...rooms].map((room) => (
        <g key={room}>
          <path className={styles.litRoom} d={areaPath(squaresMarked(board, letterOf(room)))} />
          <rect className={styles.frame} {...inset(hearts[room], 6)} rx="4" />
        </g>
      ))}
      {path.length > 1 && end && (
        <>
          <polyline className={styles.trail} points={trail.map(({ x, y }) => `${x},${y}`).join(" ")} />
          <circle className={styles.goal} cx={end.x} cy={end.y} r="13" />
        </>
      )}
    </>
  );
}

const inset = (box: Box | undefined, by: number) =>
  box && { x: box.x + by, y: box.y + by, width: box.width - 2 * by, height: box.height - 2 * by };

type Props = {
  scene: Scene;
  board: Layout;
  players: PlayerView[];
  active: number;
  events: Event[];
  route?: Route;
};

export function Board({ scene: { set }, board, players, active, events, route }: Props) {
  const hearts = useMemo(
    () => Array.from({ length: board.rooms }, (_, room) => heartOf(board, room)),
    [board],
  );
  const width = (board.rows[0]?.length ?? 0) * unit;
  const height = board.rows.length * unit;

  const tap = ({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    route?.aim(tapped(board, route.moves, { x: Math.floor(x / unit), y: Math.floor(y / unit) }));
  };
  const whereabouts = players.map(
    ({ character, place }) =>
      `${faceOf(set, character).name} is in ${place?.type === "in_room" ? `the ${faceOf(set, place.room).name}` : "a corridor"}.`,
  );

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: useRoute takes the arrow keys wherever the focus is
    <svg
      className={styles.board}
      viewBox={`${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`}
      style={{ color: set.theme.accent, cursor: route && "pointer" }}
      role="img"
      aria-label={`The board. ${whereabouts.join(" ")}`}
      onClick={tap}
    >
      <Plan {...{ set, board, hearts }} />
      {route && <RouteOverlay {...{ board, hearts, route }} seat={active} />}
      {players.map((player, seat) => {
        const came = events.findLast((event) => event.type === "moved" && event.seat === seat);
        return (
          player.place && (
            <Piece
              key={player.character}
              {...{ seat, player }}
              face={faceOf(set, player.character)}
              at={spotFor(hearts, player.place, seat)}
              trail={came?.type === "moved" ? trailOf(board, hearts, came.path, seat) : []}
              active={seat === active}
            />
          )
        );
      })}
    </svg>
  );
}
