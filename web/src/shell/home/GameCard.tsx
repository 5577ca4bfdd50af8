import clsx from "clsx";
import { CalendarDays, Play, Sparkles, Users } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { Button } from "../../kit/Button";
import { dailyCase, type GameBox, newCase } from "../../kit/game";
import { useSignal } from "../../kit/signal";
import { GameFacts } from "../GameFacts";
import { recentRooms } from "../identity/recentRooms";
import styles from "./GameCard.module.css";

type Props = {
  game: GameBox;
  onAlone: () => unknown;
  onTogether: () => unknown;
  onCase: (id: string) => unknown;
};

export function GameCard({ game, onAlone, onTogether, onCase }: Props) {
  const [busy, setBusy] = useState(false);
  const begun = useSignal(recentRooms).find(
    (visit) => visit.game === game.id && visit.status === "playing" && visit.company.length === 0,
  );
  const once = (open: () => unknown) => async () => {
    setBusy(true);
    await open();
    setBusy(false);
  };
  return (
    <section className={styles.slot} aria-label={game.title}>
      <div className={clsx("paper", styles.box)}>
        <img src={game.cover} alt="" width={640} height={400} />
        {game.generatesCases && (
          <div className={styles.cases}>
            <Button icon={CalendarDays} disabled={busy} onClick={once(() => onCase(dailyCase))}>
              Today’s case
            </Button>
            <Button icon={Sparkles} disabled={busy} onClick={once(() => onCase(newCase))}>
              New case
            </Button>
          </div>
        )}
        <div className={styles.lid}>
          <h2>{game.title}</h2>
          <p>{game.tagline}</p>
          <GameFacts game={game} />
          {begun && (
            <Link href={`/r/${begun.code}`} className={styles.resume}>
              Back to your unfinished game
            </Link>
          )}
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
