import clsx from "clsx";
import { useState } from "react";
import { toastError } from "../../kit/Toasts";
import { Lobby } from "../lobby/Lobby";
import { SharedScreenLobby } from "../lobby/SharedScreenLobby";
import { NewcomerSheet } from "../people/NewcomerSheet";
import { GameTable } from "../table/GameTable";
import { isOver, Room, type RoomContext } from "./context";
import { RoomBar } from "./RoomBar";
import styles from "./RoomPage.module.css";
import { UnsavedWriting } from "./UnsavedWriting";

const refuse = () =>
  Promise.reject(new Error("The others have moved on, so this case is only for reading now."));

/** The end of a case stays on a guest's screen after the host has moved on, until they have finished reading. */
function useEnding(live: RoomContext, sharedScreen: boolean): RoomContext {
  const [ending, setEnding] = useState<RoomContext>();
  const isGuest = live.admitted && !live.hosting && !sharedScreen;
  const atEnding = isGuest && live.box.caseOption !== undefined && isOver(live.mirror);
  if (atEnding && (ending?.mirror !== live.mirror || ending.screens !== live.screens)) setEnding(live);
  if (ending && !isGuest) setEnding(undefined);
  if (!ending || atEnding || !isGuest) return live;
  return {
    ...ending,
    request: refuse,
    send: () => refuse().catch(toastError),
    catchUp: { to: live.room.table ? "game" : "lobby", go: () => setEnding(undefined) },
  };
}

/** A room's bar, above its lobby or its table. */
export function RoomScreen({ live, sharedScreen }: { live: RoomContext; sharedScreen: boolean }) {
  const shown = useEnding(live, sharedScreen);
  const { table } = shown.mirror;
  return (
    <Room value={live}>
      <div className={clsx(sharedScreen && styles.sharedScreen)}>
        <RoomBar sharedScreen={sharedScreen} />
        {!table && <UnsavedWriting />}
        <Room value={shown}>
          {table ? (
            <GameTable key={table.id} table={table} sharedScreen={sharedScreen} />
          ) : sharedScreen ? (
            <SharedScreenLobby />
          ) : (
            <Lobby />
          )}
        </Room>
      </div>
      {!sharedScreen && <NewcomerSheet />}
    </Room>
  );
}
