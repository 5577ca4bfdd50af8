import { useState } from "react";
import { Button } from "../../kit/Button";
import { Delayed } from "../../kit/NotSent";
import { Sheet } from "../../kit/Sheet";
import { counted } from "../../kit/words";
import { type Refused, teamNotesOf } from "../net/mirror";
import { type Writing, wordsIn } from "../net/outbox";
import { Banner } from "./Banner";
import { type RoomContext, useRoom } from "./context";
import styles from "./UnsavedWriting.module.css";

export const keepOpen = "Keep this page open, as this browser’s storage is full or blocked.";

/** The request as it could be sent now. A team's notes go on to the next case of their campaign. */
function renewed(request: Writing, { room }: RoomContext): Writing | undefined {
  if (request.type === "say" || request.table === room.table) return request;
  if (request.type === "write_note" || room.table === undefined) return undefined;
  const sameNotes = teamNotesOf(room, request.table) === teamNotesOf(room, room.table);
  return sameNotes ? { ...request, table: room.table } : undefined;
}

/** Words that the server would not take, which stay until their writer lets them go. */
export function RefusedWords({ refused: { request, reason, discard } }: { refused: Refused }) {
  const context = useRoom();
  const again = renewed(request, context);
  const resend = (writing: Writing) => {
    context.send(writing);
    discard();
  };
  return (
    <div className={styles.refused}>
      <p className={styles.words}>
        <bdi>{wordsIn(request)}</bdi>
      </p>
      <p className={styles.reason}>{reason}</p>
      <div className={styles.buttons}>
        <Button onClick={discard}>Discard</Button>
        {again && <Button onClick={() => resend(again)}>Send again</Button>}
      </div>
    </div>
  );
}

function Refusals({ refusals }: { refusals: Refused[] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Banner label="Show" onAct={() => setOpen(true)}>
        Some writing was not saved.
      </Banner>
      {open && (
        <Sheet title="Not saved" onClose={() => setOpen(false)}>
          <p className="muted">
            Your words stay on this device until you discard them. Select them to copy them.
          </p>
          {refusals.map((refused) => (
            <RefusedWords key={refused.id} refused={refused} />
          ))}
        </Sheet>
      )}
    </>
  );
}

/** Tells this device of writing that the server does not have. A private note is shown only at its own `seat`. */
export function UnsavedWriting({ seat }: { seat?: number }) {
  const { room, mirror } = useRoom();
  const { unsent, link } = mirror;
  const refusals = mirror.refused.filter(
    ({ request }) => request.type !== "write_note" || request.table !== room.table || request.seat === seat,
  );
  return (
    <>
      {unsent.length > 0 && (
        <Delayed ms={link === "open" ? 4000 : 0}>
          <Banner label="Not sent">
            {counted(unsent.length, "change")} to send when the connection is back.
            {unsent.some(({ stored }) => !stored) && ` ${keepOpen}`}
          </Banner>
        </Delayed>
      )}
      {refusals.length > 0 && <Refusals refusals={refusals} />}
    </>
  );
}
