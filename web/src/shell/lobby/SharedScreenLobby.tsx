import clsx from "clsx";
import { Invitation } from "../people/Invitation";
import { Seats } from "../people/Seats";
import { WaitingForHost } from "../people/WaitingForHost";
import { GamePoster } from "./ChosenGame";
import styles from "./Lobby.module.css";

/** The lobby as it is seen from a sofa: how to join, who has, and what is next. */
export function SharedScreenLobby() {
  return (
    <main className={styles.lobby}>
      <div className={clsx("stack", styles.panel, styles.people)}>
        <Invitation buttons={false} large />
        <Seats readOnly />
      </div>
      <div className={clsx("paper", styles.panel, styles.showcase)}>
        <GamePoster large />
      </div>
      <div className={styles.start}>
        <WaitingForHost to="start the game" />
      </div>
    </main>
  );
}
