import { Crown } from "lucide-react";
import { Button } from "../../kit/Button";
import { nextHostHere, useRoom } from "../room/context";

/** Stands where the host's buttons would be, with a way on if the host has gone. */
export function WaitingForHost({ to }: { to: string }) {
  const context = useRoom();
  const { room, send } = context;
  const host = room.people.find(({ id }) => id === room.host);
  const nextHost = nextHostHere(context);
  if (!host || host.online || !nextHost) {
    return (
      <p className="muted">
        Waiting for {host?.name ?? "a host"} to {to}…
      </p>
    );
  }
  return (
    <Button icon={Crown} onClick={() => send({ type: "pass_hosting", member: nextHost.id })}>
      {host.name} is away: host instead
    </Button>
  );
}
