import { createContext } from "react";
import type { Catalog, Chair, GameInfo, Person, Request, RoomView } from "../../generated/protocol";
import { ownAddress } from "../../kit/addresses";
import { type GameBox, type GameScreens, isPlayable, type Player } from "../../kit/game";
import { useProvided } from "../../kit/hooks";
import { listOf } from "../../kit/words";
import { type Mirror, sitters } from "../net/mirror";

export type RoomContext = {
  mirror: Mirror;
  room: RoomView;
  catalog: Catalog;
  box: GameBox;
  info: GameInfo;
  /** Undefined until the game's code has loaded. */
  screens: GameScreens | undefined;
  /** The people on this device. */
  here: Person[];
  /** One of them is a member, and not just a watcher. */
  admitted: boolean;
  hosting: boolean;
  /** Rejects with the server's reason. */
  request: (request: Request) => Promise<unknown>;
  /** Shows the server's reason, if it refuses. */
  send: (request: Request) => Promise<unknown>;
  /** Present while this device is still on a finished table that the room has left. */
  catchUp?: { to: "lobby" | "game"; go: () => void };
};

export const Room = createContext<RoomContext | undefined>(undefined);
export const useRoom = () => useProvided(Room);

export const membersOf = (room: RoomView) => room.people.filter(({ watcher }) => !watcher);

export const unseatedIn = (room: RoomView) =>
  room.people.filter(({ id }) => room.chairs.every(({ members }) => !members.includes(id)));

/** Who on this device would take over as host. A seat gives the better claim. */
export const nextHostHere = ({ room, here }: RoomContext): Person | undefined =>
  here.find((person) => !unseatedIn(room).includes(person)) ?? here.find(({ watcher }) => !watcher);

export function playerIn(room: RoomView, chair: Chair): Player {
  const people = sitters(room, chair);
  return {
    name: people.length > 0 ? listOf(people.map(({ name }) => name)) : chair.bot.name,
    avatar: people[0]?.avatar ?? "bot",
    bot: chair.by_bot,
    away: !chair.by_bot && people.every(({ online }) => !online),
    here: people.some(({ here }) => here),
  };
}

/** A room that an earlier version set up lacks any option added since. */
export const optionsOf = (room: RoomView, { games }: Catalog): unknown => ({
  ...Object(games.find(({ info }) => info.id === room.game)?.options),
  ...Object(room.options),
});

/** The works of the room's game that can be played. */
export const worksFor = (room: RoomView, { works }: Catalog) =>
  works.filter((work) => work.game === room.game && isPlayable(work));

export const isOver = (mirror: Mirror) => Object.values(mirror.table?.sights ?? {}).some(({ over }) => over);

/** The room's address as a friend would reach it, which is not localhost. */
export function roomUrl({ room, catalog }: RoomContext): string {
  const local = ["localhost", "127.0.0.1"].includes(location.hostname);
  return `${(local && catalog.address) || ownAddress}/r/${room.code}`;
}

/** What someone types to reach the home page that a room's link belongs to. */
export const typedAddress = (roomLink: string) => roomLink.replace(/^\w+:\/\/|\/r\/\w+$/g, "");
