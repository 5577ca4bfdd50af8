import { useEffect, useEffectEvent, useState } from "react";
import type { RoomView } from "../../generated/protocol";
import { useSignal } from "../../kit/signal";
import { stored } from "../../kit/stored";
import { seatsHere, spectator } from "../net/mirror";

/**
 * For each recent table, who had this device to themselves, or nobody if it was being passed round. It is stored
 * because the server says only who is here now, and a reload must not forget that someone else may be holding it.
 */
const soleUsers = stored<{ table: string; people: number[] }[]>("sole-users", []);
const mostTables = 50;

/** With storage full or blocked, having no record of a table does not show that the device was never shared. */
function hasSpaceToRemember(): boolean {
  const probe = stored("probe", "");
  probe.set("x".repeat(200));
  const saved = probe.saved.get();
  probe.set("");
  return saved;
}
const remembers = hasSpaceToRemember();

/** Who may see a seat's secrets on this device: one who has it to themselves, or else one who has tapped for it. */
export function useDeviceHolder(room: RoomView, table: string) {
  const [taken, setTaken] = useState<{ viewer: number; by: number[] }>();
  const earlier = useSignal(soleUsers).find((entry) => entry.table === table)?.people;
  const seats = seatsHere(room);
  const here = room.people.filter((person) => person.here).map(({ id }) => id);
  const hereIn = (seat: number) => here.filter((id) => room.chairs[seat]?.members.includes(id));

  // People who share one seat have no secrets from each other.
  const shared = here.length > 1 && !seats.some((seat) => hereIn(seat).length === here.length);
  const alone = !shared && (earlier?.some((id) => here.includes(id)) ?? remembers);
  const remember = (people: number[]) => {
    const others = soleUsers.get().filter((entry) => entry.table !== table);
    soleUsers.set([{ table, people }, ...others].slice(0, mostTables));
  };
  const users = shared ? "" : alone && here.length > 0 ? here.join() : undefined;
  const rememberUsers = useEffectEvent(() => remember(shared ? [] : here));
  useEffect(() => {
    if (users !== undefined) rememberUsers();
  }, [users]);

  // A device with one seat is sent no spectator's view.
  const stands =
    taken?.viewer === spectator
      ? seats.length > 1
      : taken?.by.some((id) => hereIn(taken.viewer).includes(id));
  if (taken && !stands) setTaken(undefined);
  return {
    /** Whether a seat is shown only after a tap. */
    guarded: seats.length > 0 && !alone,
    held: stands ? taken?.viewer : undefined,
    take: (viewer: number) => {
      setTaken(shared ? { viewer, by: hereIn(viewer) } : undefined);
      if (!shared) remember(here);
    },
    putDown: () => setTaken(undefined),
  };
}
