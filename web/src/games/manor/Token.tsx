import type { Colour } from "../../generated/manor";
import { Picture } from "./Card";
import { colours, faceOf, inkOn } from "./cards";
import { useManor } from "./context";
import styles from "./Token.module.css";

const paint = (colour: Colour) => ({ background: colours[colour], color: inkOn(colour) });

/** A seat's number on its colour, so that colour is never the only sign. */
export function SeatDot({ seat }: { seat: number }) {
  const player = useManor().view.players[seat];
  return (
    <span className={styles.dot} style={player && paint(player.colour)} aria-hidden>
      {seat + 1}
    </span>
  );
}

/** A seat's playing piece: its character's portrait, ringed with its colour. */
export function Token({ seat, size = 38 }: { seat: number; size?: number }) {
  const { scene, view } = useManor();
  const player = view.players[seat];
  if (!player) return null;
  return (
    <span className={styles.token} style={{ width: size, height: size, ...paint(player.colour) }}>
      <Picture face={faceOf(scene.set, player.character)} />
      <SeatDot seat={seat} />
    </span>
  );
}
