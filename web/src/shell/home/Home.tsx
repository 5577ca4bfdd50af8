import { Trophy } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { games } from "../../games";
import { Avatar } from "../../kit/Avatar";
import { iconUrl, isLocal } from "../../kit/addresses";
import { Button, IconButton } from "../../kit/Button";
import type { GameBox } from "../../kit/game";
import { useSignal } from "../../kit/signal";
import { toastError } from "../../kit/Toasts";
import { ProfileSheet } from "../identity/ProfileSheet";
import { defaultProfile, type Profile, profile } from "../identity/profile";
import { ReturnLinkOpened } from "../identity/ReturnLinkOpened";
import { ReturnLinkSheet } from "../identity/ReturnLinkSheet";
import { openRoom } from "../lobby/openRoom";
import { EngineProgress } from "../local/EngineState";
import { FriendsSheet } from "../local/FriendsSheet";
import { UpdateButton } from "../local/UpdateButton";
import { withCase } from "../room/campaigns";
import { Credits } from "./Credits";
import { GameCard } from "./GameCard";
import styles from "./Home.module.css";
import { JoinByCode } from "./JoinByCode";
import { MoreLinks } from "./MoreLinks";
import { Resume } from "./Resume";
import { Scores } from "./Scores";

const BackupSheet = lazy(() => import("../local/BackupSheet"));

export function Home() {
  const [, navigate] = useLocation();
  const me = useSignal(profile);
  const [sheet, setSheet] = useState<"profile" | "scores" | "return" | "credits" | { naming: GameBox }>();
  const [explaining, setExplaining] = useState<GameBox>();
  const close = () => setSheet(undefined);
  const enter = async (game: GameBox, host: Profile, alone: boolean, options?: unknown) =>
    navigate(`/r/${await openRoom(game, host, alone, options)}`);
  const gather = (game: GameBox) => {
    setExplaining(undefined);
    return me ? enter(game, me, false).catch(toastError) : setSheet({ naming: game });
  };

  return (
    <div className={styles.home}>
      <header className={styles.header}>
        <img src={iconUrl} alt="" width={40} height={40} />
        <h1>Inquest</h1>
        <IconButton icon={Trophy} label="Scores" onClick={() => setSheet("scores")} />
        <Button
          tone="quiet"
          aria-label={`Playing as ${(me ?? defaultProfile).name}. Change`}
          onClick={() => setSheet("profile")}
        >
          <Avatar name={(me ?? defaultProfile).avatar} size={32} />
          <span className={styles.me}>{(me ?? defaultProfile).name}</span>
        </Button>
      </header>
      <main className={styles.main}>
        <div className={styles.welcome}>
          <p className={styles.motto}>Game night for people who love a mystery.</p>
          {isLocal ? (
            <>
              <EngineProgress />
              <UpdateButton />
            </>
          ) : (
            <JoinByCode />
          )}
        </div>
        <Resume />
        <div className={styles.games}>
          {games.map((game) => (
            <GameCard
              key={game.id}
              game={game}
              onAlone={() => enter(game, me ?? defaultProfile, true).catch(toastError)}
              onCase={(id) =>
                enter(game, me ?? defaultProfile, true, withCase(game, {}, id)).catch(toastError)
              }
              onTogether={() => (isLocal ? setExplaining(game) : gather(game))}
            />
          ))}
          <MoreLinks />
        </div>
      </main>
      <footer className={styles.footer}>
        <Button tone="quiet" onClick={() => setSheet("return")}>
          {isLocal ? "Backup" : "Your return link"}
        </Button>
        <Button tone="quiet" onClick={() => setSheet("credits")}>
          Credits
        </Button>
      </footer>

      {sheet === "profile" && (
        <ProfileSheet title="Who is playing?" verb="Save" first={me} onSubmit={profile.set} onClose={close} />
      )}
      {typeof sheet === "object" && (
        <ProfileSheet
          title="Who is hosting?"
          verb="Open a room"
          first={me}
          onSubmit={(host) => enter(sheet.naming, host, false).then(() => profile.set(host))}
          onClose={close}
        />
      )}
      {sheet === "scores" && <Scores onClose={close} />}
      {sheet === "return" &&
        (isLocal ? (
          <Suspense>
            <BackupSheet onClose={close} />
          </Suspense>
        ) : (
          <ReturnLinkSheet onClose={close} />
        ))}
      {explaining && (
        <FriendsSheet onShare={() => gather(explaining)} onClose={() => setExplaining(undefined)} />
      )}
      <ReturnLinkOpened />
      {sheet === "credits" && <Credits onClose={close} />}
    </div>
  );
}
