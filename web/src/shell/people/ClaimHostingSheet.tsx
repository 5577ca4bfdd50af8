import { useState } from "react";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Sheet } from "../../kit/Sheet";
import { membersOf, useRoom } from "../room/context";
import { JoinSheet } from "./JoinSheet";

/** For someone whom the server's owner has sent a link to host this room. */
export function ClaimHostingSheet({ onClose }: { onClose: () => void }) {
  const { room, send } = useRoom();
  const [isNew, setIsNew] = useState(false);
  if (isNew) return <JoinSheet onClose={onClose} />;
  return (
    <Sheet title="Who are you?" onClose={onClose}>
      <p>You will host this room. Choose your name, and your seat moves to this device.</p>
      {membersOf(room).map(({ id, name, avatar }) => (
        <Button key={id} onClick={() => send({ type: "pass_hosting", member: id })}>
          <Avatar name={avatar} size={28} /> I am {name}
        </Button>
      ))}
      <Button tone="quiet" onClick={() => setIsNew(true)}>
        I am new here
      </Button>
    </Sheet>
  );
}
