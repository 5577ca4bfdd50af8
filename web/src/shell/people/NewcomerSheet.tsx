import { useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../../kit/Button";
import { useMedia } from "../../kit/hooks";
import { membersOf, useRoom } from "../room/context";
import { ClaimHostingSheet } from "./ClaimHostingSheet";
import { JoinSheet } from "./JoinSheet";

/** Asks a newcomer's name, once. */
export function NewcomerSheet() {
  const { room, here } = useRoom();
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(here.length === 0);
  const largerThanAPhone = useMedia("(min-width: 640px)");
  if (asking && here.length > 0) setAsking(false);
  if (!asking) return null;
  const close = () => setAsking(false);
  if (room.may_host && membersOf(room).length > 0) return <ClaimHostingSheet onClose={close} />;
  return (
    <JoinSheet
      onClose={close}
      otherActions={
        <>
          {largerThanAPhone && (
            <Button onClick={() => navigate(`/r/${room.code}/screen`)}>Shared screen</Button>
          )}
          <Button onClick={close}>Just watch</Button>
        </>
      }
    />
  );
}
