import { Bot, Copy, Crown, LogOut, Pencil, Smartphone } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import type { Person, Request } from "../../generated/protocol";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { QrCode } from "../../kit/QrCode";
import { Confirm, Sheet } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { ProfileSheet } from "../ProfileSheet";
import { heirHere, isOver, playerIn, roomUrl, useRoom } from "./context";
import { copyLink } from "./Invitation";

type Question = { title: string; verb: string; warning: string; request: Request };
const watching = -1;

function MoveSheet({ person, link, onClose }: { person: Person; link: string; onClose: () => void }) {
  return (
    <Sheet title={`Move ${person.name}`} onClose={onClose}>
      <p>
        Scan this, or open the link, on the other device. It works once, and hands over the seat, so show it
        to nobody else.
      </p>
      <div className="row">
        <QrCode text={link} label="A QR code that moves this seat" size={170} />
        <Button icon={Copy} onClick={() => copyLink(link)}>
          Copy link
        </Button>
      </div>
      <small className="muted">{link}</small>
    </Sheet>
  );
}

type Props = { person: Person; seatOnly?: boolean; onClose: () => void };

export function PersonSheet({ person, seatOnly = false, onClose }: Props) {
  const [, navigate] = useLocation();
  const context = useRoom();
  const { room, mirror, box, here, hosting, request } = context;
  const [question, setQuestion] = useState<Question>();
  const [renaming, setRenaming] = useState(false);
  const [link, setLink] = useState<string>();
  const { id: member, name } = person;
  const seat = room.chairs.findIndex(({ members }) => members.includes(member));
  const chair = room.chairs[seat];
  const inPlay = room.table !== undefined && !isOver(mirror);
  const lastHere = person.here && here.length === 1;
  const carryOut = (wish: Request) =>
    request(wish).then(() => (wish.type === "remove" && lastHere ? navigate("/") : onClose()), toastError);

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
  const botTakesOver = inPlay && chair?.members.length === 1 && !box.peopleOnly;
  const askToRemove = () =>
    setQuestion({
      title: person.here ? `Take ${name} out of the room?` : `Remove ${name}?`,
      verb: person.here ? "Leave" : "Remove",
      warning: `${botTakesOver ? "A bot takes over the seat. " : ""}${person.here ? "You can join again with the code." : "Their device cannot come back to this room."}`,
      request: { type: "remove", member },
    });
  const askToPassHosting = () =>
    setQuestion({
      title: `Make ${name} the host?`,
      verb: "Pass hosting",
      warning: "Only they can pass it back.",
      request: { type: "pass_hosting", member },
    });
  const heir = heirHere(context);

  return (
    <Sheet title={name} onClose={onClose}>
      {(hosting || person.here) && (
        <Choice
          legend="Seat"
          value={seat}
          onChange={sit}
          options={[...seats, { value: watching, label: "Watch" }]}
        />
      )}
      {seatOnly && <p className="muted">Otherwise {name} watches, and joins the next game.</p>}
      {(hosting || person.here) && !seatOnly && (
        <>
          {chair && room.table && (chair.by_bot || !box.peopleOnly) && (
            <Button icon={Bot} onClick={() => carryOut({ type: "hand_seat", seat, to_bot: !chair.by_bot })}>
              {chair.by_bot ? `Give the seat back to ${name}` : "Let a bot play this seat"}
            </Button>
          )}
          {person.here && (
            <>
              <Button icon={Pencil} onClick={() => setRenaming(true)}>
                Change name or picture
              </Button>
              <Button icon={Smartphone} onClick={offerMove}>
                Move to another device
              </Button>
            </>
          )}
          {hosting && member !== room.host && (
            <Button icon={Crown} onClick={askToPassHosting}>
              Make host
            </Button>
          )}
          <Button icon={LogOut} onClick={askToRemove}>
            {person.here ? "Leave the room" : "Remove from the room"}
          </Button>
        </>
      )}
      {!hosting && member === room.host && heir && (
        <Button icon={Crown} onClick={() => carryOut({ type: "pass_hosting", member: heir.id })}>
          Take over as host
        </Button>
      )}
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
