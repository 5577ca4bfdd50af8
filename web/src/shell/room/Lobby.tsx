import clsx from "clsx";
import { Play } from "lucide-react";
import { games } from "../../games";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { useLoaded } from "../../kit/hooks";
import { fetchScene } from "../net/api";
import { BrokenWorks } from "./BrokenWorks";
import { CampaignPanel } from "./CampaignPanel";
import { playerIn, seatsHere, useRoom, worksFor } from "./context";
import { Invitation } from "./Invitation";
import styles from "./Lobby.module.css";
import { Seats } from "./Seats";

export function Lobby({ sharedScreen }: { sharedScreen: boolean }) {
  const { room, catalog, screens, hosting, send } = useRoom();
  const query = { game: room.game, options: room.options };
  const loaded = useLoaded(JSON.stringify(query), async () => ({
    game: query.game,
    scene: await fetchScene(query),
  }));
  const mine = seatsHere(room);
  const host = room.people.find(({ id }) => id === room.host)?.name ?? "the host";
  const configure = (game: string, options: unknown) => send({ type: "configure", game, options });
  const problem = room.fault ?? loaded.error;

  return (
    <main className={styles.lobby}>
      <div className={clsx("stack", styles.panel)}>
        <Invitation buttons={!sharedScreen} />
        <Seats readOnly={sharedScreen} />
      </div>
      <div className={clsx("paper stack", styles.panel)}>
        {hosting && games.length > 1 && (
          <Choice
            legend="Game"
            value={room.game}
            onChange={(game) => configure(game, {})}
            options={games.map(({ id, title }) => ({ value: id, label: title }))}
          />
        )}
        <CampaignPanel />
        <screens.Setup
          options={room.options}
          setOptions={hosting ? (options) => configure(room.game, options) : undefined}
          scene={loaded.value?.game === room.game ? loaded.value.scene : undefined}
          works={worksFor(room, catalog)}
          campaigns={room.campaigns.filter(({ game }) => game === room.game)}
          seats={room.chairs.map((chair, seat) => ({
            name: playerIn(room, chair).name,
            bot: chair.by_bot,
            pick: chair.pick,
            setPick: mine.includes(seat) ? (pick) => send({ type: "set_pick", seat, pick }) : undefined,
          }))}
        />
        {hosting && <BrokenWorks works={catalog.works.filter(({ problems }) => problems.length > 0)} />}
      </div>
      <div className={styles.start}>
        {problem && <p role="alert">{problem}</p>}
        {hosting ? (
          <Button
            tone="primary"
            icon={Play}
            disabled={loaded.error !== undefined}
            onClick={() => send({ type: "start" })}
          >
            {room.fault ? "Start a new game" : "Start the game"}
          </Button>
        ) : (
          <span className="muted">Waiting for {host} to start the game…</span>
        )}
      </div>
    </main>
  );
}
