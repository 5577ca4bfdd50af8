import { Cake, Clock, Users } from "lucide-react";
import type { GameBox } from "../kit/game";
import styles from "./GameFacts.module.css";

/** What the side of a game's box says. */
export function GameFacts({ game }: { game: GameBox }) {
  return (
    <ul className={styles.facts}>
      <li>
        <Users size={16} aria-hidden /> {game.players}
      </li>
      <li>
        <Cake size={16} aria-hidden /> Age {game.age}
      </li>
      <li>
        <Clock size={16} aria-hidden /> {game.length}
      </li>
    </ul>
  );
}
