import clsx from "clsx";
import { useWide } from "../../kit/hooks";
import { counted } from "../../kit/words";
import { useManor } from "./context";
import styles from "./Players.module.css";
import { Token } from "./Token";

export function Players() {
  const { view, players, seat: me, who } = useManor();
  const wide = useWide();
  return (
    <ol
      className={clsx(styles.players, view.players.length > 4 && styles.many)}
      aria-label="Players, in turn order"
    >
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
            <Token seat={seat} size={30} />
            <span className={styles.who}>
              <b>{wide ? players[seat]?.name : who(seat)}</b>
              <small
                className={clsx("muted", (player.accused_wrongly || players[seat]?.away) && styles.notable)}
              >
                {status}
              </small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
