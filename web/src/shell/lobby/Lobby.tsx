import clsx from "clsx";
import { Play } from "lucide-react";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { curl } from "../../kit/words";
import { BrokenWorks } from "../library/BrokenWorks";
import { fetchScene } from "../net/api";
import { seatsHere } from "../net/mirror";
import { Invitation } from "../people/Invitation";
import { Seats } from "../people/Seats";
import { WaitingForHost } from "../people/WaitingForHost";
import { WatchersBanner } from "../people/WatchersBanner";
import { asksForNewCase } from "../room/campaigns";
import { optionsOf, playerIn, useRoom, worksFor } from "../room/context";
import { CampaignPanel } from "./CampaignPanel";
import { GamePicker, GamePoster } from "./ChosenGame";
import { LibraryLink } from "./LibraryLink";
import styles from "./Lobby.module.css";

export function Lobby() {
  const { room, catalog, box, screens, admitted, hosting, send } = useRoom();
  const query = { game: room.game, options: room.options };
  const loaded = useLoaded(JSON.stringify(query), async (_key, signal) => ({
    game: query.game,
    scene: await fetchScene(query, signal),
  }));
  const mine = seatsHere(room);
  const problem = room.fault ?? loaded.error;
  const scene = loaded.value?.game === room.game ? loaded.value.scene : undefined;
  const caseTitle: unknown = box.caseOption && !asksForNewCase(box, room.options) && Object(scene).title;

  return (
    <main className={styles.lobby}>
      <div className={clsx("paper", styles.panel, styles.game)}>
        {hosting ? <GamePicker /> : <GamePoster />}
      </div>
      <div className={clsx("stack", styles.panel, styles.people)}>
        <Invitation />
        <Seats />
      </div>
      <div className={clsx("paper stack", styles.panel, styles.setup)}>
        <CampaignPanel />
        {screens && (
          <screens.Setup
            options={optionsOf(room, catalog)}
            setOptions={
              hosting ? (options) => send({ type: "configure", game: room.game, options }) : undefined
            }
            scene={scene}
            works={worksFor(room, catalog).map((work) =>
              work.draft ? { ...work, title: `${work.title} (draft)` } : work,
            )}
            campaigns={room.campaigns.filter(({ game }) => game === room.game)}
            seats={room.chairs.map((chair, seat) => ({
              name: playerIn(room, chair).name,
              bot: chair.by_bot,
              pick: chair.pick,
              setPick: mine.includes(seat) ? (pick) => send({ type: "set_pick", seat, pick }) : undefined,
            }))}
          />
        )}
        {hosting && <LibraryLink box={box} room={room.code} />}
        {hosting && <BrokenWorks works={catalog.works.filter(({ problems }) => problems.length > 0)} />}
      </div>
      <div className={styles.start}>
        <WatchersBanner />
        {problem ? (
          <p role="alert">{problem}</p>
        ) : (
          typeof caseTitle === "string" && <small>Case: {curl(caseTitle)}</small>
        )}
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
          admitted && <WaitingForHost to="start the game" />
        )}
      </div>
    </main>
  );
}
