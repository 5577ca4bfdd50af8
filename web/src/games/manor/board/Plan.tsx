import { memo } from "react";
import type { Board, CardFace, CardSet, Door } from "../../../generated/manor";
import { artUrl } from "../../../kit/game";
import { faceOf } from "../cards";
import styles from "./Board.module.css";
import {
  areaPath,
  type Box,
  centreOf,
  lettering,
  letterOf,
  nameplateOf,
  squaresMarked,
  unit,
  wallsPath,
} from "./geometry";

/** An architect's door: the leaf, and the arc that it swings through. */
function Doorway({ door: { outside, inside }, wall, accent }: { door: Door; wall: string; accent: string }) {
  const [from, to] = [centreOf(outside), centreOf(inside)];
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const half = unit / 2 - 3;
  return (
    <g transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle})`} fill="none">
      <path
        d={`M0 ${half}A${2 * half} ${2 * half} 0 0 0 ${2 * half} ${-half}H0z`}
        fill={accent}
        fillOpacity=".3"
        stroke={wall}
        strokeWidth=".8"
      />
      <path d={`M0 ${-half}h${2 * half}`} stroke={wall} strokeWidth="2.5" />
      <path
        d="M-17 -6l7 6l-7 6"
        stroke={wall}
        strokeOpacity=".55"
        strokeWidth="2.5"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </g>
  );
}

type FurnishingProps = { board: Board; face: CardFace; heart: Box; passageTo: string | undefined };

function Furnishing({ board, face, heart, passageTo }: FurnishingProps) {
  const plate = nameplateOf(board, heart, heart.y);
  const sign = nameplateOf(board, heart, heart.y + heart.height - unit);
  const name = lettering(face.name, plate.width, Math.min(21, heart.height / 3));
  const passage = `⇄ ${passageTo}`;
  return (
    <>
      {face.plan && (
        <image
          href={artUrl(face.plan)}
          x={heart.x + 4}
          y={heart.y + 4}
          width={heart.width - 8}
          height={heart.height - 8}
        />
      )}
      <text className={styles.name} x={plate.x + plate.width / 2} y={heart.y + name.fontSize + 6} {...name}>
        {face.name}
      </text>
      {passageTo && (
        <text
          className={styles.name}
          x={sign.x + sign.width / 2}
          y={heart.y + heart.height - 9}
          {...lettering(passage, sign.width - 12, name.fontSize * 0.65)}
        >
          {passage}
        </text>
      )}
    </>
  );
}

/** The part of the board that never changes. */
export const Plan = memo(function Plan({
  set,
  board,
  hearts,
}: {
  set: CardSet;
  board: Board;
  hearts: Box[];
}) {
  const { corridor, wall, accent } = set.theme;
  const squares = squaresMarked(board, ".");
  const passageFrom = (room: number) => {
    const passage = board.passages.find(({ one, other }) => one === room || other === room);
    return passage && faceOf(set, passage.one + passage.other - room).name;
  };
  return (
    <>
      <path d={areaPath(squares)} fill={corridor} stroke={wall} strokeOpacity=".2" />
      <path d={areaPath(squares.filter(({ x, y }) => (x + y) % 2 === 0))} fill={wall} fillOpacity=".05" />
      {hearts.map((heart, room) => (
        <g key={letterOf(room)}>
          <path
            d={areaPath(squaresMarked(board, letterOf(room)))}
            fill={faceOf(set, room).floor ?? "#efe6cf"}
          />
          <Furnishing board={board} face={faceOf(set, room)} heart={heart} passageTo={passageFrom(room)} />
        </g>
      ))}
      {board.doors.map((door) => (
        <Doorway key={`${door.outside.x} ${door.outside.y}`} {...{ door, wall, accent }} />
      ))}
      <path d={wallsPath(board)} stroke={wall} strokeWidth="6" strokeLinecap="square" />
    </>
  );
});
