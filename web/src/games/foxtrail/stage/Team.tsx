import { useFoxtrail } from "../context";
import { Pawn } from "../Pawn";
import styles from "./Team.module.css";

/** Everyone's piece in turn order, so that a child can see how long there is to wait. */
export function Team() {
  const { view, players } = useFoxtrail();
  return (
    <ol className={styles.team} aria-label="Players, in turn order">
      {players.map(({ name }, seat) => (
        <li key={seat} aria-current={seat === view.active}>
          <Pawn seat={seat} />
          <span>{name}</span>
        </li>
      ))}
    </ol>
  );
}
