import type { ReactNode } from "react";
import { type Profile, profile } from "../device";
import { ProfileSheet } from "../ProfileSheet";
import { useRoom } from "./context";
import { joinRequest } from "./remembering";

type Props = { onClose: () => void; otherActions?: ReactNode };

/** Brings in this device's owner, or one more person to share the device. */
export function JoinSheet({ onClose, otherActions }: Props) {
  const { room, here, request } = useRoom();
  const owner = here.length === 0;
  const join = (person: Profile) =>
    owner
      ? request(joinRequest(room.game, person)).then(() => profile.set(person))
      : request({ type: "join", ...person });
  return (
    <ProfileSheet
      title={owner ? `Join room ${room.code}` : "Who shares this device?"}
      verb="Join"
      first={owner ? profile.get() : null}
      taken={room.people.map(({ avatar }) => avatar)}
      onSubmit={join}
      {...{ onClose, otherActions }}
    />
  );
}
