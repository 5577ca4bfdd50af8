import clsx from "clsx";
import { useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { findGame } from "../../games";
import { Button } from "../../kit/Button";
import { useLoaded, useMedia } from "../../kit/hooks";
import { useSignal } from "../../kit/signal";
import { toastError } from "../../kit/Toasts";
import { Notice } from "../Notice";
import { fetchCatalog } from "../net/api";
import { Connection } from "../net/connection";
import type { Mirror } from "../net/mirror";
import { ClaimSheet } from "./ClaimSheet";
import { membersOf, Room, type RoomContext, useRoom } from "./context";
import { JoinSheet } from "./JoinSheet";
import { Lobby } from "./Lobby";
import { RoomBar } from "./RoomBar";
import styles from "./RoomPage.module.css";
import { useRemembering } from "./remembering";
import { ScreenLobby } from "./ScreenLobby";
import { TableHost } from "./TableHost";
import { TurnedAway } from "./TurnedAway";
import { Unsaved } from "./Unsaved";
import { useEntry } from "./useEntry";

function useConnection(code: string, key: string | undefined) {
  const [connection] = useState(() => new Connection(code, key));
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  return connection;
}

/** Takes up a seat that another device has offered. The pass is in the fragment, which no log sees. */
function useClaim(connection: Connection, open: boolean): boolean {
  const [claiming, setClaiming] = useState(location.hash.startsWith("#move="));
  useEffect(() => {
    const claim = () => {
      const pass = location.hash.match(/^#move=(\w+)/)?.[1];
      if (!open || !pass) return;
      history.replaceState(null, "", location.pathname);
      connection
        .request({ type: "claim_move", pass })
        .catch(toastError)
        .finally(() => setClaiming(false));
    };
    claim();
    window.addEventListener("hashchange", claim);
    return () => window.removeEventListener("hashchange", claim);
  }, [connection, open]);
  return claiming;
}

/** A browser never retries a script that failed, so one lost with the server needs a reload on its return. */
function useReloadAfterOutage(link: Mirror["link"], scriptFailed: boolean) {
  const wasLost = useRef(false);
  useEffect(() => {
    wasLost.current ||= link === "lost";
    if (scriptFailed && wasLost.current && link === "open") location.reload();
  }, [link, scriptFailed]);
}

export function RoomPage({ code, sharedScreen = false }: { code: string; sharedScreen?: boolean }) {
  const { value: key, error } = useEntry(code);
  if (!key) return <Notice title={error ? "The room did not open" : "Opening the room…"}>{error}</Notice>;
  return <ConnectedRoom key={key} code={code} deviceKey={sharedScreen ? undefined : key} />;
}

/** A shared screen connects with no key. */
function ConnectedRoom({ code, deviceKey }: { code: string; deviceKey: string | undefined }) {
  const sharedScreen = deviceKey === undefined;
  const connection = useConnection(code, deviceKey);
  const mirror = useSignal(connection.mirror);
  const { room } = mirror;
  const claiming = useClaim(connection, mirror.link === "open");
  // The host may choose a work that was imported after this page loaded.
  const imports = JSON.stringify(room?.options ?? {}).match(/"imported\/[^"]*/g);
  const catalog = useLoaded(`${mirror.link === "lost"} ${room?.table} ${imports}`, fetchCatalog).value;
  const box = findGame(room?.game ?? "");
  const game = useLoaded(`${room?.game}`, async () => ({
    id: room?.game,
    module: await box?.open(),
  }));
  const screens = game.value?.id === room?.game ? game.value?.module?.default : undefined;
  useRemembering(code, mirror, sharedScreen);
  useReloadAfterOutage(mirror.link, Boolean(game.error));

  if (mirror.dismissal) return <TurnedAway code={code} dismissal={mirror.dismissal} />;
  if (game.error) return <Notice title="The game did not load">Reload the page to try again.</Notice>;
  if (!room || !catalog || !box || claiming) {
    return <Notice title={mirror.link === "lost" ? "Looking for the server…" : "Opening the room…"} />;
  }

  const here = room.people.filter((person) => person.here);
  const context: RoomContext = {
    mirror,
    room,
    catalog,
    box,
    screens,
    here,
    admitted: here.some(({ watcher }) => !watcher),
    hosting: here.some(({ id }) => id === room.host),
    request: (request) => connection.request(request),
    send: (request) => connection.request(request).catch(toastError),
  };
  return (
    <Room value={context}>
      <div className={clsx(sharedScreen && styles.sharedScreen)}>
        <RoomBar sharedScreen={sharedScreen} />
        {!mirror.table && <Unsaved />}
        {mirror.table ? (
          <TableHost key={mirror.table.id} table={mirror.table} sharedScreen={sharedScreen} />
        ) : sharedScreen ? (
          <ScreenLobby />
        ) : (
          <Lobby />
        )}
      </div>
      {!sharedScreen && <Welcome />}
    </Room>
  );
}

/** Asks a newcomer's name, once. */
function Welcome() {
  const { room, here } = useRoom();
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(here.length === 0);
  const largerThanAPhone = useMedia("(min-width: 640px)");
  if (asking && here.length > 0) setAsking(false);
  if (!asking) return null;
  const close = () => setAsking(false);
  if (room.may_host && membersOf(room).length > 0) return <ClaimSheet onClose={close} />;
  return (
    <JoinSheet
      onClose={close}
      otherActions={
        <>
          {largerThanAPhone && (
            <Button onClick={() => navigate(`/r/${room.code}/screen`)}>Shared screen</Button>
          )}
          <Button onClick={close}>Just watch</Button>
        </>
      }
    />
  );
}
