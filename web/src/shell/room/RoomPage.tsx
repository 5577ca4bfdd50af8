import { useEffect, useState } from "react";
import { findGame } from "../../games";
import { Button } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { useSignal } from "../../kit/signal";
import { toastError } from "../../kit/Toasts";
import { deviceKey, profile } from "../device";
import { Notice } from "../Notice";
import { fetchCatalog } from "../net/api";
import { Connection } from "../net/connection";
import { ProfileSheet } from "../ProfileSheet";
import { Room, type RoomContext } from "./context";
import { Lobby } from "./Lobby";
import { RoomBar } from "./RoomBar";
import { joinRequest, useRemembering } from "./remembering";
import { TableHost } from "./TableHost";

function useConnection(code: string, sharedScreen: boolean) {
  const [connection] = useState(() => new Connection(code, sharedScreen ? undefined : deviceKey()));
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

export function RoomPage({ code, sharedScreen = false }: { code: string; sharedScreen?: boolean }) {
  const connection = useConnection(code, sharedScreen);
  const mirror = useSignal(connection.mirror);
  const { room } = mirror;
  const claiming = useClaim(connection, mirror.link === "open");
  const catalog = useLoaded(`${mirror.link === "lost"} ${room?.table}`, fetchCatalog).value;
  const game = useLoaded(`${room?.game}`, async () => ({
    id: room?.game,
    module: await findGame(room?.game ?? "")?.open(),
  }));
  const screens = game.value?.id === room?.game ? game.value?.module?.default : undefined;
  useRemembering(code, mirror, sharedScreen);

  if (mirror.dismissal) return <Notice title="You cannot enter this room">{mirror.dismissal}</Notice>;
  if (game.error) return <Notice title="The game did not load">Reload the page to try again.</Notice>;
  if (!room || !catalog || !screens || claiming) {
    return <Notice title={mirror.link === "lost" ? "Looking for the server…" : "Opening the room…"} />;
  }

  const here = room.people.filter((person) => person.here);
  const context: RoomContext = {
    mirror,
    room,
    catalog,
    screens,
    here,
    hosting: here.some(({ id }) => id === room.host),
    request: (request) => connection.request(request),
    send: (request) => connection.request(request).catch(toastError),
  };
  return (
    <Room value={context}>
      <RoomBar sharedScreen={sharedScreen} />
      {mirror.table ? (
        <TableHost key={mirror.table.id} table={mirror.table} sharedScreen={sharedScreen} />
      ) : (
        <Lobby sharedScreen={sharedScreen} />
      )}
      {!sharedScreen && <Welcome context={context} />}
    </Room>
  );
}

/** Asks a newcomer's name, once. */
function Welcome({ context: { room, here, request } }: { context: RoomContext }) {
  const [asking, setAsking] = useState(here.length === 0);
  if (!asking) return null;
  const close = () => setAsking(false);
  return (
    <ProfileSheet
      title={`Join room ${room.code}`}
      verb="Join"
      first={profile.get()}
      onSubmit={(person) => request(joinRequest(room.game, person)).then(() => profile.set(person))}
      onClose={close}
      otherAction={<Button onClick={close}>Just watch</Button>}
    />
  );
}
