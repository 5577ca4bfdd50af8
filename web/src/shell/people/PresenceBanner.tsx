import { useEffect, useState } from "react";
import type { Person } from "../../generated/protocol";
import { seatsHere, sitters } from "../net/mirror";
import { Banner } from "../room/Banner";
import { membersOf, unseatedIn, useRoom } from "../room/context";
import { JoinSheet } from "./JoinSheet";
import { PersonSheet } from "./PersonSheet";
import { ReturningPrompt, WaitingToJoin } from "./WatchersBanner";

/** Phones lock and wake all evening, so a short absence is not news. */
const patienceMs = 30_000;

function AwayPrompt({ seat, name }: { seat: number; name: string }) {
  const { box, send } = useRoom();
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(true), patienceMs);
    return () => clearTimeout(timer);
  }, []);
  if (!overdue) return null;
  return (
    <Banner
      label={box.peopleOnly ? "Vote without them" : "Let a bot play"}
      onAct={() => send({ type: "hand_seat", seat, to_bot: true })}
      onDismiss={() => setOverdue(false)}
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

/** During a game, tells the host who has come or gone, and anyone without a seat how to get one. */
export function PresenceBanner(props: Props) {
  const { room, here, admitted, hosting } = useRoom();
  if (hosting) return <HostPrompt {...props} />;
  if (here.length === 0) return <JoinPrompt />;
  if (!admitted) return <WaitingToJoin />;
  if (seatsHere(room).length > 0) return null;
  const host = room.people.find(({ id }) => id === room.host);
  return <Banner label="Watching">You are watching. {host?.name} can give you a seat.</Banner>;
}
