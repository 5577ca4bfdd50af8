import clsx from "clsx";
import { Cake, Clock, Play, Users } from "lucide-react";
import { useState } from "react";
import { Button } from "../../kit/Button";
import type { GameBox } from "../../kit/game";
import styles from "./GameCard.module.css";

type Props = { game: GameBox; onAlone: () => unknown; onTogether: () => unknown };

export function GameCard({ game, onAlone, onTogether }: Props) {
  const [busy, setBusy] = useState(false);
  const once = (open: () => unknown) => async () => {
    setBusy(true);
    await open();
    setBusy(false);
  };
  return (
    <section className={styles.slot} aria-label={game.title}>
      <div className={clsx("paper", styles.box)}>
        <img src={game.cover} alt="" width={640} height={400} />
        <div className={styles.lid}>
          <h2>{game.title}</h2>
          <p>{game.tagline}</p>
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
          <div className={styles.buttons}>
            <Button tone="primary" icon={Play} disabled={busy} onClick={once(onAlone)}>
              Play alone
            </Button>
            <Button icon={Users} disabled={busy} onClick={once(onTogether)}>
              With friends
            </Button>
          </div>
        </div>
      </div>
    </section>
  );
}
