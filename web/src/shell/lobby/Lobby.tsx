import clsx from "clsx";
import type { GameTypes, SetupProps } from "../../kit/game";
import { BrokenWorks } from "../library/BrokenWorks";
import { WhatWasChecked } from "../library/WhatWasChecked";
import { seatsHere } from "../net/mirror";
import { Invitation } from "../people/Invitation";
import { LeaveButton } from "../people/Leaving";
import { Seats } from "../people/Seats";
import { WaitingForHost } from "../people/WaitingForHost";
import { WatchersBanner } from "../people/WatchersBanner";
import { optionsOf, playerIn, type RoomContext, useRoom, worksFor } from "../room/context";
import { CampaignPanel } from "./CampaignPanel";
import { GamePicker, GamePoster } from "./ChosenGame";
import { LibraryLink } from "./LibraryLink";
import styles from "./Lobby.module.css";
import { StartButton } from "./StartButton";
import { useScene } from "./useScene";

function setupOf({ room, catalog, hosting, send }: RoomContext, scene: unknown): SetupProps<GameTypes> {
  const mine = seatsHere(room);
  return {
    options: optionsOf(room, catalog),
    setOptions: hosting ? (options) => send({ type: "configure", game: room.game, options }) : undefined,
    scene,
    works: worksFor(room, catalog).map((work) =>
      work.draft ? { ...work, title: `${work.title} (draft)` } : work,
    ),
    campaigns: room.campaigns.filter(({ game }) => game === room.game),
    seats: room.chairs.map((chair, seat) => ({
      name: playerIn(room, chair).name,
      bot: chair.by_bot,
      pick: chair.pick,
      setPick: mine.includes(seat) ? (pick) => send({ type: "set_pick", seat, pick }) : undefined,
    })),
  };
}

export function Lobby() {
  const context = useRoom();
  const { room, catalog, box, screens, admitted, hosting } = context;
  const { scene, error } = useScene();
  const setup = setupOf(context, scene);
  const problem = room.fault ?? error;
  const caseId: unknown = Object(room.options)[box.caseOption ?? ""];
  const chosenCase = setup.works.find(
    ({ kind, id, title }) => kind === "case" && (caseId ? id === caseId : title === Object(scene).title),
  );

  return (
    <main className={styles.lobby}>
      <div className={clsx("paper", styles.panel, styles.game)}>
        {hosting ? <GamePicker /> : <GamePoster />}
      </div>
      <div className={clsx("stack", styles.panel, styles.people)}>
        <Invitation />
        <Seats />
        <LeaveButton />
      </div>
      <div className={clsx("paper stack", styles.panel, styles.setup)}>
        <CampaignPanel />
        {screens && <screens.Setup {...setup} />}
        {chosenCase && <WhatWasChecked work={chosenCase} />}
        {hosting && <LibraryLink box={box} room={room.code} />}
        {hosting && <BrokenWorks works={catalog.works.filter(({ problems }) => problems.length > 0)} />}
      </div>
      <div className={styles.start}>
        <WatchersBanner />
        {problem ? (
          <p role="alert">{problem}</p>
        ) : (
          <small>{screens?.summarise(setup).filter(Boolean).join(" · ")}</small>
        )}
        {hosting ? (
          <StartButton
            disabled={error !== undefined || !screens}
            question={screens?.askBeforeStart?.(setup)}
          />
        ) : (
          admitted && <WaitingForHost to="start the game" />
        )}
      </div>
    </main>
  );
}
