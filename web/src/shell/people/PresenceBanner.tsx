import { useEffect, useState } from "react";
import type { Person } from "../../generated/protocol";
import { seatsHere, sitters } from "../net/mirror";
import { Banner } from "../room/Banner";
import { membersOf, nextHostHere, unseatedIn, useRoom } from "../room/context";
import { JoinSheet } from "./JoinSheet";
import { PersonSheet } from "./PersonSheet";
import { ReturningPrompt, WaitingToJoin } from "./WatchersBanner";

/** Phones lock and wake all evening, so a short absence is not news. */
const patienceMs = 30_000;

/** The server lets a player take over from a host who has been away for a minute. */
const hostPatienceMs = 62_000;

function useOverdue(afterMs: number) {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), afterMs);
    return () => clearTimeout(timer);
  }, [afterMs]);
  return [overdue, () => setOverdue(false)] as const;
}

function HostAwayPrompt({ host, heir }: { host: Person; heir: Person }) {
  const { send } = useRoom();
  const [overdue, dismiss] = useOverdue(hostPatienceMs);
  if (!overdue) return null;
  return (
    <Banner
      label="Host instead"
      onAct={() => send({ type: "pass_hosting", member: heir.id })}
      onDismiss={dismiss}
    >
      {host.name}, the host, is away.
    </Banner>
  );
}

function AwayPrompt({ seat, name }: { seat: number; name: string }) {
  const { info, send } = useRoom();
  const [overdue, dismiss] = useOverdue(patienceMs);
  if (!overdue) return null;
  return (
    <Banner
      label={info.people_only ? "Vote without them" : "Let a bot play"}
      onAct={() => send({ type: "hand_seat", seat, to_bot: true })}
      onDismiss={dismiss}
    >
      {name} is away.
    </Banner>
  );
}

function LatecomerPrompt({ person, onDismiss }: { person: Person; onDismiss: () => void }) {
  const [seating, setSeating] = useState(false);
  return (
    <>
      <Banner label="Give a seat" onAct={() => setSeating(true)} onDismiss={onDismiss}>
        {person.name} has arrived.
      </Banner>
      {seating && <PersonSheet person={person} seatOnly onClose={() => setSeating(false)} />}
    </>
  );
}

type Props = { waitsForAbsent: boolean };

function HostPrompt({ waitsForAbsent }: Props) {
  const { room } = useRoom();
  // A member who was in the room when this table was first shown is no latecomer.
  const [known, setKnown] = useState(membersOf(room).map(({ id }) => id));
  const latecomer = unseatedIn(room).find(({ id }) => !known.includes(id));
  if (latecomer) {
    const Prompt = latecomer.namesake === undefined ? LatecomerPrompt : ReturningPrompt;
    return (
      <Prompt key={latecomer.id} person={latecomer} onDismiss={() => setKnown([...known, latecomer.id])} />
    );
  }
  const seat = room.chairs.findIndex(
    (chair) => !chair.by_bot && sitters(room, chair).every(({ online }) => !online),
  );
  const chair = room.chairs[seat];
  const absent = chair && waitsForAbsent && sitters(room, chair)[0];
  return absent && <AwayPrompt key={absent.id} seat={seat} name={absent.name} />;
}

function JoinPrompt() {
  const [joining, setJoining] = useState(false);
  return (
    <>
      <Banner label="Join in" urgent={false} onAct={() => setJoining(true)}>
        You are watching.
      </Banner>
      {joining && <JoinSheet onClose={() => setJoining(false)} />}
    </>
  );
}

/** During a game, tells the host who has come or gone, players that the host has, and anyone else how to get a seat. */
export function PresenceBanner(props: Props) {
  const context = useRoom();
  const { room, here, admitted, hosting } = context;
  if (hosting) return <HostPrompt {...props} />;
  if (here.length === 0) return <JoinPrompt />;
  if (!admitted) return <WaitingToJoin />;
  const host = room.people.find(({ id }) => id === room.host);
  const heir = nextHostHere(context);
  if (seatsHere(room).length > 0)
    return host && heir && !host.online && <HostAwayPrompt {...{ host, heir }} />;
  return <Banner label="Watching">You are watching. {host?.name} can give you a seat.</Banner>;
}
