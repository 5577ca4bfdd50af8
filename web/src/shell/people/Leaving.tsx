import { LogOut } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import type { Person } from "../../generated/protocol";
import { Button } from "../../kit/Button";
import { Confirm } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { forgetRoom } from "../identity/recentRooms";
import { isOver, membersOf, useRoom } from "../room/context";

/** Asks before people leave the room, or are removed from it. */
export function ConfirmRemoval({ people, onClose }: { people: Person[]; onClose: () => void }) {
  const [, navigate] = useLocation();
  const { room, mirror, info, here, request } = useRoom();
  const ids = people.map(({ id }) => id);
  const name = people[0]?.name;
  const own = people.some((person) => person.here);
  const wholeDevice = here.length > 0 && here.every(({ id }) => ids.includes(id));
  const emptiesSeat = room.chairs.some(
    ({ members }) => members.length > 0 && members.every((id) => ids.includes(id)),
  );
  const botTakesOver = room.table !== undefined && !isOver(mirror) && emptiesSeat && !info.people_only;
  const comingBack = membersOf(room).some(({ id }) => !ids.includes(id))
    ? "To come back, you will need the code and a player to be here."
    : `To come back, enter the code ${room.code} on this device.`;
  const remove = async () => {
    for (const member of ids) await request({ type: "remove", member });
    if (!wholeDevice) return;
    forgetRoom(room.code);
    navigate("/");
  };
  return (
    <Confirm
      title={wholeDevice ? "Leave the room?" : own ? `Take ${name} out of the room?` : `Remove ${name}?`}
      verb={own ? "Leave" : "Remove"}
      onConfirm={() => remove().catch(toastError)}
      onClose={onClose}
    >
      {botTakesOver && "A bot takes over the seat. "}
      {own ? comingBack : "Their device cannot come back to this room."}
    </Confirm>
  );
}

export function LeaveButton() {
  const { here } = useRoom();
  const [asking, setAsking] = useState(false);
  if (here.length === 0) return null;
  return (
    <>
      <Button icon={LogOut} onClick={() => setAsking(true)}>
        Leave
      </Button>
      {asking && <ConfirmRemoval people={here} onClose={() => setAsking(false)} />}
    </>
  );
}
