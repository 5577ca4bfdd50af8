import type { Chair, ChatLine, Dismissed, RoomView, SeatView, Update } from "../../generated/protocol";
import { listOf } from "../../kit/words";
import type { Writing } from "./outbox";

export type Sight = Omit<SeatView, "events" | "first_event"> & { events: unknown[] };

export type TableMirror = {
  id: string;
  scene: unknown;
  /** By seat, with the spectator's under `spectator`. */
  sights: Record<number, Sight>;
  notes: Record<number, Record<string, unknown>>;
  teamNotes: Record<string, unknown>;
};

/** Unless it is `stored`, it lasts only as long as the page. */
export type Unsent = { id: string; request: Writing; stored: boolean };
export type Refused = { id: string; request: Writing; reason: string; discard: () => void };

/** This browser's copy of a room. */
export type Mirror = {
  link: "connecting" | "open" | "lost";
  dismissal?: Dismissed;
  room?: RoomView;
  table?: TableMirror;
  chat: ChatLine[];
  /** Writing that is on its way. The table's notes show it as if it had arrived. */
  unsent: Unsent[];
  refused: Refused[];
};

export const spectator = -1;

export const sitters = (room: RoomView, chair: Chair) =>
  room.people.filter(({ id }) => chair.members.includes(id));

export const seatsHere = (room: RoomView) =>
  room.chairs.flatMap((chair, seat) => (sitters(room, chair).some(({ here }) => here) ? [seat] : []));

export function formerName({ earlier_players, events }: Sight, seat: number, event: unknown) {
  if (!earlier_players) return undefined;
  const number = events.indexOf(event);
  const former = earlier_players.find(
    (each) => each.seat === seat && number >= 0 && number < each.until_event,
  );
  return former && listOf(former.names);
}

/** Names a table's team notes, which all the tables of a campaign share. */
export const teamNotesOf = (room: RoomView, table: string) =>
  room.campaigns.find(({ chapters }) => chapters.some((chapter) => chapter.table === table))?.id ?? table;

/** The server says no more of a seat that this device has left, so what is known of it would go stale. */
function stillFollowed(table: TableMirror, room: RoomView): TableMirror {
  const seats = seatsHere(room);
  const viewers = seats.length === 1 ? seats : [...seats, spectator];
  const keep = <Kept>(byViewer: Record<number, Kept>) =>
    Object.fromEntries(Object.entries(byViewer).filter(([viewer]) => viewers.includes(Number(viewer))));
  return { ...table, sights: keep(table.sights), notes: keep(table.notes) };
}

function withSight(table: TableMirror, { events, first_event, ...sight }: SeatView): TableMirror {
  const viewer = sight.seat ?? spectator;
  const earlier = table.sights[viewer]?.events.slice(0, first_event) ?? [];
  return { ...table, sights: { ...table.sights, [viewer]: { ...sight, events: earlier.concat(events) } } };
}

/** After a reconnection the server sends everything again, so an update may repeat what is known. */
export function applyUpdate(mirror: Mirror, update: Update): Mirror {
  const { table, chat } = mirror;
  switch (update.type) {
    case "dismissed":
      return { ...mirror, dismissal: update };
    case "room_view":
      return {
        ...mirror,
        room: update,
        table: table && table.id === update.table ? stillFollowed(table, update) : undefined,
      };
    case "table_opened":
      if (table?.id === update.table) return mirror;
      return {
        ...mirror,
        table: { id: update.table, scene: update.scene, sights: {}, notes: {}, teamNotes: {} },
      };
    case "seat_view":
      return table ? { ...mirror, table: withSight(table, update) } : mirror;
    case "note": {
      if (!table) return mirror;
      const seatNotes = { ...table.notes[update.seat], [update.item]: update.value };
      return { ...mirror, table: { ...table, notes: { ...table.notes, [update.seat]: seatNotes } } };
    }
    case "team_note": {
      if (!table) return mirror;
      const { [update.item]: _old, ...others } = table.teamNotes;
      const teamNotes = update.value === null ? others : { ...table.teamNotes, [update.item]: update.value };
      return { ...mirror, table: { ...table, teamNotes } };
    }
    case "chat_line":
      // A watcher who is let in is sent the earlier lines after the later ones.
      if (chat.some(({ number }) => number === update.number)) return mirror;
      return { ...mirror, chat: [...chat, update].sort((one, other) => one.number - other.number) };
    default:
      return mirror;
  }
}
