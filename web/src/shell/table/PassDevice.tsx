import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import type { Player } from "../../kit/game";
import { spectator } from "../net/mirror";
import styles from "./PassDevice.module.css";

type Props = {
  seats: number[];
  /** The seat that the game is waiting for. */
  asked: number | undefined;
  players: Player[];
  onTake: (viewer: number) => void;
};

/** Stands between two people who share a device, with nobody's secrets on the page. */
export function PassDevice({ seats, asked, players, onTake }: Props) {
  const next = seats.length === 1 ? seats[0] : asked;
  const taker = next === undefined ? undefined : players[next];
  const others = seats.filter((seat) => seat !== next);
  return (
    <main className={styles.cover}>
      {taker && <Avatar name={taker.avatar} size={110} />}
      <h2>{taker ? `Pass to ${taker.name}` : "Who has the device?"}</h2>
      {(next === undefined ? others : [next, ...others]).map((seat) => (
        <Button key={seat} tone={seat === next ? "primary" : "plain"} onClick={() => onTake(seat)}>
          I am {players[seat]?.name}
        </Button>
      ))}
      {seats.length > 1 && (
        <Button tone="quiet" onClick={() => onTake(spectator)}>
          Show only the table
        </Button>
      )}
    </main>
  );
}
