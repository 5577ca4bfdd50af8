import type { ReactNode } from "react";
import { ProfileSheet } from "../identity/ProfileSheet";
import { type Profile, profile } from "../identity/profile";
import { lastSetups } from "../lobby/lastSetups";
import { useRoom } from "../room/context";

type Props = { onClose: () => void; otherActions?: ReactNode };

/** Brings in this device's owner, or one more person to share the device. */
export function JoinSheet({ onClose, otherActions }: Props) {
  const { room, here, request } = useRoom();
  const owner = here.length === 0;
  const join = (person: Profile) =>
    owner
      ? request({ type: "join", ...person, pick: lastSetups.get()[room.game]?.pick }).then(() =>
          profile.set(person),
        )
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
