import { useLocation } from "wouter";
import type { Dismissed } from "../../generated/protocol";
import { Button } from "../../kit/Button";
import { useSignal } from "../../kit/signal";
import { forgetRoom, recentRooms } from "../identity/recentRooms";
import { Notice } from "../Notice";

export function EntryRefused({ code, dismissal }: { code: string; dismissal: Dismissed }) {
  const [, navigate] = useLocation();
  const listed = useSignal(recentRooms).some((visit) => visit.code === code);
  const forget = () => {
    forgetRoom(code);
    navigate("/");
  };
  const action = listed && dismissal.cause === "unavailable" && (
    <Button onClick={forget}>Take it off my list</Button>
  );
  return (
    <Notice title="You cannot enter this room" action={action}>
      {dismissal.reason}
    </Notice>
  );
}
