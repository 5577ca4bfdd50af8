import clsx from "clsx";
import { counted } from "../../kit/words";
import { useTangle } from "./context";
import styles from "./Players.module.css";
import { SeatPin } from "./Seat";
import { waitedOn } from "./stage/headline";
import { TipOff } from "./TipOff";

export function Players() {
  const { scene, view, players, who } = useTangle();
  return (
    <ol
      className={clsx(styles.players, view.players.length > 3 && styles.many)}
      aria-label="Players, in turn order"
    >
      {view.players.map(({ points }, seat) => (
        <li key={seat} aria-current={seat === waitedOn(view)}>
          {scene.tip_off ? <TipOff seat={seat} /> : <SeatPin seat={seat} />}
          <span className={styles.name}>
            {who(seat)}
            {players[seat]?.away && <i> (away)</i>}
          </span>
          <b key={points} className={styles.points} role="img" aria-label={counted(points, "point")}>
            {points}
          </b>
        </li>
      ))}
    </ol>
  );
}
