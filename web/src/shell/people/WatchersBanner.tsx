import { useState } from "react";
import type { Person } from "../../generated/protocol";
import { Confirm } from "../../kit/Sheet";
import { listOf } from "../../kit/words";
import { Banner } from "../room/Banner";
import { membersOf, useRoom } from "../room/context";

/** A watcher who gave the name of a member who is away. */
export function ReturningPrompt({ person, onDismiss }: { person: Person; onDismiss: () => void }) {
  const { send } = useRoom();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Banner label="Let back in" onAct={() => setAsking(true)} onDismiss={onDismiss}>
        Is {person.name} back, on another device?
      </Banner>
      {asking && (
        <Confirm
          title={`Is this really ${person.name}?`}
          verb="Yes, let them in"
          onConfirm={() => send({ type: "admit", member: person.id, as: person.namesake })}
          onClose={() => setAsking(false)}
        >
          Anyone with the room’s code can type that name. They will get {person.name}’s seat, and see its
          secrets.
        </Confirm>
      )}
    </>
  );
}

/** Tells a watcher who can let them in. */
export function WaitingToJoin() {
  const { room, here } = useRoom();
  const host = room.people.find(({ id }) => id === room.host);
  const returning = here.find(({ namesake }) => namesake !== undefined);
  const present = membersOf(room).some(({ online }) => online);
  const words = present
    ? returning
      ? `${host?.name} can confirm that you are ${returning.name}.`
      : `${host?.online ? host.name : "A player"} can let you in.`
    : "Nobody is here to let you in. If the room is yours, open your return link, or ask whoever runs this server.";
  return <Banner label="Watching">You are watching. {words}</Banner>;
}

/** Between games, asks the members about those who came while a game was on or nobody was there. */
export function WatchersBanner() {
  const { room, here, admitted, hosting, send } = useRoom();
  const [dismissed, setDismissed] = useState<number[]>([]);
  if (!admitted) return here.length > 0 && <WaitingToJoin />;

  const waiting = room.people.filter(({ id, watcher }) => watcher && !dismissed.includes(id));
  const dismiss = (people: Person[]) => () => setDismissed([...dismissed, ...people.map(({ id }) => id)]);
  const returner = hosting && waiting.find(({ namesake }) => namesake !== undefined);
  if (returner)
    return <ReturningPrompt key={returner.id} person={returner} onDismiss={dismiss([returner])} />;

  const newcomers = waiting.filter(({ namesake }) => namesake === undefined);
  if (newcomers.length === 0) return null;
  const admit = () => Promise.all(newcomers.map(({ id }) => send({ type: "admit", member: id })));
  return (
    <Banner label="Let in" onAct={admit} onDismiss={dismiss(newcomers)}>
      {listOf(newcomers.map(({ name }) => name))} {newcomers.length === 1 ? "is" : "are"} waiting to join.
    </Banner>
  );
}
