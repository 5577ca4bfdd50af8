import { useEffect, useState } from "react";
import { play } from "../../kit/sound";
import { seatsHere, spectator, type TableMirror } from "../net/mirror";
import { Afterwards } from "./Afterwards";
import { Banner } from "./Banner";
import { Comings } from "./Comings";
import { isOver, playerIn, useRoom, worksFor } from "./context";
import { HandOver } from "./HandOver";
import { Invitation } from "./Invitation";

/** Shows the game's table to whichever of this device's seats is holding it. */
export function TableHost({ table, sharedScreen }: { table: TableMirror; sharedScreen: boolean }) {
  const { room, mirror, catalog, box, screens, request, send } = useRoom();
  const [holder, setHolder] = useState<number>();
  const [sending, setSending] = useState(false);
  const mine = seatsHere(room);
  const players = room.chairs.map((chair) => playerIn(room, chair));
  const isAsked = (seat: number) => table.sights[seat]?.asked === true && !room.chairs[seat]?.by_bot;
  const next = mine.find(isAsked);
  const oneTeam = box.oneTeam === true;
  const secretive = mine.length > 1 && !oneTeam;
  const passedRound = secretive && !isOver(mirror);

  const held = holder === spectator || mine.includes(holder ?? spectator) ? holder : undefined;
  const viewer = secretive ? (held ?? spectator) : (next ?? mine[0] ?? spectator);
  const sight = table.sights[viewer];
  const seat = sight?.seat;

  const waiting = next !== undefined && !oneTeam;
  useEffect(() => {
    document.title = waiting ? "Your turn · Inquest" : "Inquest";
    if (waiting) play("turn");
    return () => {
      document.title = "Inquest";
    };
  }, [waiting]);

  if (passedRound && held === undefined)
    return <HandOver seats={mine} next={next} players={players} onTake={setHolder} />;
  if (!sight || !screens) return null;

  const actFor = (seat: number, action: unknown) => {
    const prompt = table.sights[seat]?.prompt ?? 0;
    setSending(true);
    send({ type: "act", table: table.id, seat, prompt, action }).finally(() => setSending(false));
  };
  const nextName = next !== undefined && !isAsked(viewer) ? players[next]?.name : undefined;
  const byBot = seat !== undefined && room.chairs[seat]?.by_bot === true;

  return (
    <div style={{ display: "flex", flexDirection: "column", height: "var(--below-bar)" }}>
      {passedRound && (
        <Banner
          urgent={nextName !== undefined}
          label={nextName ? "Pass the device" : "Hide cards"}
          onAct={() => setHolder(undefined)}
        >
          {nextName
            ? `${nextName} is next.`
            : seat === undefined
              ? "No cards are showing."
              : `${players[seat]?.name} has the device.`}
        </Banner>
      )}
      {byBot && !sight.over && (
        <Banner
          label={box.peopleOnly ? "Rejoin" : "Take it back"}
          onAct={() => send({ type: "hand_seat", seat, to_bot: false })}
        >
          {box.peopleOnly ? "The team has carried on without you." : "A bot is playing your seat."}
        </Banner>
      )}
      {!sharedScreen && !sight.over && <Comings />}
      <screens.Table
        key={oneTeam ? "team" : viewer}
        table={table.id}
        scene={table.scene}
        view={sight.view}
        events={sight.events}
        seat={seat}
        players={players}
        works={worksFor(room, catalog)}
        mayAct={!sending && !byBot}
        act={(action) => seat !== undefined && actFor(seat, action)}
        actFor={actFor}
        prompt={`${table.id} ${viewer} ${sight.prompt}`}
        notes={table.notes[viewer] ?? {}}
        writeNote={(item, value) =>
          seat !== undefined && send({ type: "write_note", table: table.id, seat, item, value })
        }
        teamNotes={table.teamNotes}
        writeTeamNote={(item, value) => send({ type: "write_team_note", table: table.id, item, value })}
        askHint={() => request({ type: "ask_hint", seat: viewer })}
        askReview={() => request({ type: "ask_review" })}
        afterwards={<Afterwards />}
        invitation={sharedScreen ? <Invitation buttons={false} /> : undefined}
      />
    </div>
  );
}
