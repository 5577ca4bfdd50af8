import { Avatar } from "../../kit/Avatar";
import { Drawing } from "./art/Drawing";
import { useFoxtrail } from "./context";
import styles from "./Pawn.module.css";

const colours = ["#e8453c", "#2f7df6", "#ffc61a", "#a45be0"];

/** A player's avatar, in a detective's coat and cap. It is as wide as its parent. */
export function Pawn({ seat }: { seat: number }) {
  const { players } = useFoxtrail();
  const colour = colours[seat];
  return (
    <span className={styles.pawn}>
      <Drawing box="0 0 40 56">
        <path d="M12 38 5 52q15 6 30 0l-7-14Z" fill={colour} />
        <circle cx="20" cy="29" r="17" fill="#fff" />
      </Drawing>
      <span className={styles.face}>
        <Avatar name={players[seat]?.avatar ?? ""} size="100%" />
      </span>
      <Drawing box="0 0 40 56">
        <path d="M2 17q18-12 36 0-18-4-36 0Z" fill={colour} />
        <path d="M8 13C8 0 32 0 32 13q-12-3-24 0Z" fill={colour} />
        <path d="M16 4q-2 3-2 7m10-7q2 3 2 7M17 1l3 2 3-2" strokeWidth="1.4" />
      </Drawing>
    </span>
  );
}
