import { Flag } from "lucide-react";
import { useState } from "react";
import { Button } from "../../kit/Button";
import { Confirm, Sheet } from "../../kit/Sheet";
import { isOver, useRoom } from "../room/context";
import { Invitation } from "./Invitation";
import { LeaveButton } from "./Leaving";
import { Seats } from "./Seats";

/** The room's people and controls, during a game. */
export function PlayersSheet({ onClose }: { onClose: () => void }) {
  const { mirror, hosting, send } = useRoom();
  const [ending, setEnding] = useState(false);
  const end = () => send({ type: "close_table" }).then(onClose);
  return (
    <Sheet title="Players and room" onClose={onClose}>
      <Seats />
      <Invitation />
      {hosting && !isOver(mirror) && (
        <Button icon={Flag} onClick={() => setEnding(true)}>
          End this game
        </Button>
      )}
      <LeaveButton />
      {ending && (
        <Confirm title="End this game?" verb="End the game" onConfirm={end} onClose={() => setEnding(false)}>
          Everyone goes back to the lobby, where you can change the options. The game cannot be resumed, and
          is not scored.
        </Confirm>
      )}
    </Sheet>
  );
}
