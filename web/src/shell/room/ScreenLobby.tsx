import clsx from "clsx";
import { GamePoster } from "./ChosenGame";
import { Invitation } from "./Invitation";
import styles from "./Lobby.module.css";
import { Seats } from "./Seats";
import { WaitingForHost } from "./WaitingForHost";

/** The lobby as it is seen from a sofa: how to join, who has, and what is next. */
export function ScreenLobby() {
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
