import clsx from "clsx";
import { counted } from "../../kit/words";
import { useManor } from "./context";
import styles from "./Players.module.css";
import { Token } from "./Token";

export function Players() {
  const { view, players, seat: me } = useManor();
  return (
    <ol className={styles.players} aria-label="Players, in turn order">
      {view.players.map((player, seat) => {
        const active = seat === view.active && view.phase.type !== "over";
        const status = player.accused_wrongly
          ? "Out"
          : players[seat]?.away
            ? "Away"
            : seat === me
              ? "You"
              : counted(player.hand_size, "card");
        return (
          <li
            key={player.character}
            className={clsx(active && styles.active, player.accused_wrongly && styles.out)}
            aria-current={active}
          >
            <Token seat={seat} size={32} />
            <span className={styles.who}>
              <b>{players[seat]?.name}</b>
              <small className={clsx("muted", players[seat]?.away && styles.notable)}>{status}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
