import type { ChatLine, RoomView, SeatView, Update } from "../../generated/protocol";

export type Sight = Omit<SeatView, "events" | "first_event"> & { events: unknown[] };

export type TableMirror = {
  id: string;
  scene: unknown;
  /** By seat, with the spectator's under `spectator`. */
  sights: Record<number, Sight>;
  notes: Record<number, Record<string, unknown>>;
  teamNotes: Record<string, unknown>;
};

/** This browser's copy of a room. */
export type Mirror = {
  link: "connecting" | "open" | "lost";
  dismissal?: string;
  room?: RoomView;
  table?: TableMirror;
  chat: ChatLine[];
};

export const spectator = -1;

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
      return { ...mirror, dismissal: update.reason };
    case "room_view":
      return { ...mirror, room: update, table: update.table === table?.id ? table : undefined };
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
      return update.number > (chat.at(-1)?.number ?? -1) ? { ...mirror, chat: [...chat, update] } : mirror;
    default:
      return mirror;
  }
}
