import { useEffect, useRef, useState } from "react";
import { findGame } from "../../games";
import { dropFragment } from "../../kit/addresses";
import { useLoaded } from "../../kit/hooks";
import { useSignal } from "../../kit/signal";
import { toastError } from "../../kit/Toasts";
import { transport } from "../../transport";
import { recentRooms } from "../identity/recentRooms";
import { whileMakingCase } from "../lobby/MakingCase";
import { Notice } from "../Notice";
import { fetchCatalog } from "../net/api";
import { Connection } from "../net/connection";
import { LookingForServer } from "../net/LookingForServer";
import type { Mirror } from "../net/mirror";
import type { RoomContext } from "./context";
import { EntryRefused } from "./EntryRefused";
import { RoomScreen } from "./RoomScreen";
import { useEntryKey } from "./useEntryKey";
import { useRememberRoom } from "./useRememberRoom";

function useConnection(code: string, key: string | undefined) {
  const [connection] = useState(() => new Connection(transport, code, key));
  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  return connection;
}

/** Takes up a seat that another device has offered. The pass is in the fragment, which no log sees. */
function useMovedSeat(connection: Connection, open: boolean): boolean {
  const [claiming, setClaiming] = useState(location.hash.startsWith("#move="));
  useEffect(() => {
    const claim = () => {
      const pass = location.hash.match(/^#move=(\w+)/)?.[1];
      if (!open || !pass) return;
      dropFragment();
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
  const { value: key, error } = useEntryKey(code);
  if (!key) return <Notice title={error ? "The room did not open" : "Opening the room…"}>{error}</Notice>;
  return <ConnectedRoom key={key} code={code} deviceKey={sharedScreen ? undefined : key} />;
}

/** A shared screen connects with no key. */
function ConnectedRoom({ code, deviceKey }: { code: string; deviceKey: string | undefined }) {
  const sharedScreen = deviceKey === undefined;
  const connection = useConnection(code, deviceKey);
  const mirror = useSignal(connection.mirror);
  const { room } = mirror;
  const claiming = useMovedSeat(connection, mirror.link === "open");
  // The host may choose a work that was imported after this page loaded.
  const imports = JSON.stringify(room?.options ?? {}).match(/"imported\/[^"]*/g);
  const catalogKey = `${mirror.link === "lost"} ${room?.table} ${imports}`;
  const catalog = useLoaded(catalogKey, (_key, signal) => fetchCatalog(signal)).value;
  // Until the room answers, the game that it had last time can be on its way.
  const box = findGame(room?.game ?? recentRooms.get().find((visit) => visit.code === code)?.game ?? "");
  const game = useLoaded(`${box?.id}`, async () => ({ id: box?.id, module: await box?.load() }));
  const screens = game.value?.id === room?.game ? game.value?.module?.default : undefined;
  const info = catalog?.games.find((entry) => entry.info.id === room?.game)?.info;
  useRememberRoom(code, mirror, info, sharedScreen);
  useReloadAfterOutage(mirror.link, Boolean(game.error));

  if (mirror.dismissal) return <EntryRefused code={code} dismissal={mirror.dismissal} />;
  if (game.error) return <Notice title="The game did not load">Reload the page to try again.</Notice>;
  if (!room || !catalog || !box || !info || claiming) {
    return mirror.link === "lost" ? <LookingForServer /> : <Notice title="Opening the room…" />;
  }

  const here = room.people.filter((person) => person.here);
  const request: RoomContext["request"] = (asked) => {
    const reply = connection.request(asked);
    return asked.type === "start" ? whileMakingCase(box, room.options, reply) : reply;
  };
  const context: RoomContext = {
    mirror,
    room,
    catalog,
    box,
    info,
    screens,
    here,
    admitted: here.some(({ watcher }) => !watcher),
    hosting: here.some(({ id }) => id === room.host),
    request,
    send: (asked) => request(asked).catch(toastError),
  };
  return <RoomScreen live={context} sharedScreen={sharedScreen} />;
}
