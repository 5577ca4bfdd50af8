import { Avatar } from "../../kit/Avatar";
import { useTangle } from "./context";
import styles from "./parts.module.css";

const colours = ["#c2255c", "#1971c2", "#2b8a3e", "#e8590c", "#7048e8", "#0c8599"];

export const colourOf = (seat: number) => colours[seat % colours.length] ?? "";

/** A player's avatar in their colour. Bots all look alike, so theirs is an initial. */
export function SeatPin({ seat, size = 26 }: { seat: number; size?: number }) {
  const player = useTangle().players[seat];
  return (
    <span
      className={styles.pin}
      style={{ width: size, height: size, fontSize: 0.56 * size, color: colourOf(seat) }}
      aria-hidden
    >
      {player?.bot ? <b>{[...player.name][0]}</b> : <Avatar name={player?.avatar ?? ""} size={size - 4} />}
    </span>
  );
}
