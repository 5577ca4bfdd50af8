import { Bot, Crown, DoorOpen, KeyRound, LogOut, Pencil, Smartphone } from "lucide-react";
import { useState } from "react";
import type { Person, Request } from "../../generated/protocol";
import { isLocal } from "../../kit/addresses";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { Confirm, Sheet } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { ProfileSheet } from "../identity/ProfileSheet";
import { ReturnLinkSheet } from "../identity/ReturnLinkSheet";
import { PrivateLink } from "../PrivateLink";
import { isOver, nextHostHere, playerIn, roomUrl, useRoom } from "../room/context";
import { ConfirmRemoval } from "./Leaving";

type Question = { title: string; verb: string; warning: string; request: Request };
const watching = -1;

function MoveSheet({ person, link, onClose }: { person: Person; link: string; onClose: () => void }) {
  return (
    <Sheet title={`Move ${person.name}`} onClose={onClose}>
      <p>
        Scan this, or open the link, on the other device. It works once, and hands over the seat, so show it
        to nobody else.
      </p>
      <PrivateLink link={link} label="A QR code that moves this seat" />
    </Sheet>
  );
}

type Props = { person: Person; seatOnly?: boolean; onClose: () => void };

export function PersonSheet({ person, seatOnly = false, onClose }: Props) {
  const context = useRoom();
  const { room, mirror, info, admitted, hosting, request } = context;
  const [question, setQuestion] = useState<Question>();
  const [renaming, setRenaming] = useState(false);
  const [link, setLink] = useState<string>();
  const [returning, setReturning] = useState(false);
  const [removing, setRemoving] = useState(false);
  const { id: member, name, watcher } = person;
  const seat = room.chairs.findIndex(({ members }) => members.includes(member));
  const chair = room.chairs[seat];
  const inPlay = room.table !== undefined && !isOver(mirror);
  const carryOut = (wish: Request) => request(wish).then(onClose, toastError);

  if (renaming) {
    return (
      <ProfileSheet
        title="Name and picture"
        verb="Save"
        first={person}
        onSubmit={(look) => request({ type: "rename", member, ...look })}
        onClose={onClose}
      />
    );
  }
  if (returning) return <ReturnLinkSheet onClose={onClose} />;
  if (link && person.here) return <MoveSheet person={person} link={link} onClose={onClose} />;

  const sit = (target: number) => {
    const wish: Request = { type: "sit", member, seat: target === watching ? undefined : target };
    if (!inPlay) return carryOut(wish);
    const warning =
      target === watching
        ? "Only the host can give the seat back."
        : `${name} will see that seat’s secrets, and everyone will be told.`;
    setQuestion({
      title: target === watching ? `Unseat ${name}?` : `Put ${name} in seat ${target + 1}?`,
      verb: "Move",
      warning,
      request: wish,
    });
  };
  const seats = room.chairs.flatMap((each, index) => {
    const vacant = each.members.length === 0;
    if (!hosting && index !== seat && (inPlay || !vacant)) return [];
    const { name: sitter } = playerIn(room, each);
    return [
      {
        value: index,
        label:
          index === seat
            ? `Seat ${index + 1}`
            : `${index + 1}: ${vacant ? "replace" : "share with"} ${sitter}`,
      },
    ];
  });
  const offerMove = () =>
    request({ type: "offer_move", member }).then(
      (pass) => setLink(`${roomUrl(context)}#move=${pass}`),
      toastError,
    );
  const askToPassHosting = () =>
    setQuestion({
      title: `Make ${name} the host?`,
      verb: "Pass hosting",
      warning: "Only they can pass it back.",
      request: { type: "pass_hosting", member },
    });
  const nextHost = nextHostHere(context);

  return (
    <Sheet title={name} onClose={onClose}>
      {(hosting || (person.here && !watcher)) && (
        <Choice
          legend="Seat"
          value={seat}
          onChange={sit}
          options={[...seats, { value: watching, label: "Watch" }]}
        />
      )}
      {admitted && watcher && (
        <Button icon={DoorOpen} onClick={() => carryOut({ type: "admit", member })}>
          {room.table ? "Let in for the next game" : "Let in"}
        </Button>
      )}
      {seatOnly && !watcher && <p className="muted">Otherwise {name} watches, and joins the next game.</p>}
      {(hosting || person.here) && !seatOnly && (
        <>
          {chair && room.table && (chair.by_bot || !info.people_only) && (
            <Button icon={Bot} onClick={() => carryOut({ type: "hand_seat", seat, to_bot: !chair.by_bot })}>
              {chair.by_bot ? `Give the seat back to ${name}` : "Let a bot play this seat"}
            </Button>
          )}
          {person.here && (
            <>
              <Button icon={Pencil} onClick={() => setRenaming(true)}>
                Change name or picture
              </Button>
              {!watcher && !isLocal && (
                <Button icon={Smartphone} onClick={offerMove}>
                  Move to another device
                </Button>
              )}
              {!isLocal && (
                <Button icon={KeyRound} onClick={() => setReturning(true)}>
                  Your return link
                </Button>
              )}
            </>
          )}
          {hosting && member !== room.host && !watcher && (
            <Button icon={Crown} onClick={askToPassHosting}>
              Make host
            </Button>
          )}
          <Button icon={LogOut} onClick={() => setRemoving(true)}>
            {person.here ? "Leave the room" : "Remove from the room"}
          </Button>
        </>
      )}
      {!hosting && member === room.host && nextHost && (
        <Button icon={Crown} onClick={() => carryOut({ type: "pass_hosting", member: nextHost.id })}>
          Take over as host
        </Button>
      )}
      {removing && <ConfirmRemoval people={[person]} onClose={() => setRemoving(false)} />}
      {question && (
        <Confirm
          title={question.title}
          verb={question.verb}
          onConfirm={() => carryOut(question.request)}
          onClose={() => setQuestion(undefined)}
        >
          {question.warning}
        </Confirm>
      )}
    </Sheet>
  );
}
