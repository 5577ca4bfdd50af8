import { useState } from "react";
import { findGame } from "../../games";
import type { StoredRoom } from "../../generated/protocol";
import { hrefOf, isLocal } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/Fields";
import { useLoaded } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { listOf } from "../../kit/words";
import { PrivateLink } from "../PrivateLink";
import { makeHostingLink, searchRooms } from "./api";
import styles from "./Library.module.css";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function RoomRow({ room, onHandBack }: { room: StoredRoom; onHandBack: () => void }) {
  return (
    <li className={styles.room} aria-label={room.code}>
      <span>
        <b>{listOf(room.people) || "Nobody"}</b>
        <small className="muted">
          {room.campaign ?? findGame(room.game)?.title ?? "Unreadable"} · {room.code} ·{" "}
          {day.format(Date.parse(room.last_played))}
        </small>
      </span>
      <Button onClick={onHandBack}>{isLocal ? "Open" : "Hand back"}</Button>
    </li>
  );
}

/** Lets the server's owner find any room, and make a link that gives its hosting. */
export function RoomsSheet({ origin, onClose }: { origin: string; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const [made, setMade] = useState<{ code: string; path: string }>();
  const { value: found, error } = useLoaded(search, searchRooms);
  const handBack = (code: string) =>
    makeHostingLink(code).then(
      ({ path }) => (isLocal ? location.assign(hrefOf(path)) : setMade({ code, path })),
      toastError,
    );
  return (
    <Sheet title={`Rooms on this ${isLocal ? "device" : "server"}`} onClose={onClose}>
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          setSearch(typed);
        }}
      >
        <TextField
          label="Player, game or code"
          hideLabel
          placeholder="Player, game or code"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit">Find</Button>
      </form>
      {error && <p role="alert">{error}</p>}
      {found?.total === 0 && (
        <p className="muted">{search ? "No room matches." : "Nobody has played here yet."}</p>
      )}
      <ul className="stack">
        {found?.rooms.map((room) => (
          <RoomRow key={room.code} room={room} onHandBack={() => handBack(room.code)} />
        ))}
      </ul>
      {found && found.total > found.rooms.length && (
        <p className="muted">
          These are the latest {found.rooms.length} of {found.total} rooms.
        </p>
      )}
      {made && (
        <Sheet
          title={`Hand back ${made.code}`}
          onClose={() => setMade(undefined)}
          actions={<Button onClick={() => location.assign(hrefOf(made.path))}>Use it here</Button>}
        >
          <p>
            Whoever opens this first becomes the room’s host, and can see any hand. Give it to the player who
            is locked out, and to nobody else.
          </p>
          <PrivateLink link={origin + made.path} label="A QR code that gives this room's hosting" />
        </Sheet>
      )}
    </Sheet>
  );
}
