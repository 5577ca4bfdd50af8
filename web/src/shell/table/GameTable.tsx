import { useState } from "react";
import { useTurnAlert, useWakeLock } from "../../kit/attention";
import { formerName, seatsHere, spectator, type TableMirror, teamNotesOf } from "../net/mirror";
import { Invitation } from "../people/Invitation";
import { PresenceBanner } from "../people/PresenceBanner";
import { WatchersBanner } from "../people/WatchersBanner";
import { Banner } from "../room/Banner";
import { isOver, playerIn, useRoom, worksFor } from "../room/context";
import { UnsavedWriting } from "../room/UnsavedWriting";
import { AfterGameButtons } from "./AfterGameButtons";
import { PassDevice } from "./PassDevice";
import { useDeviceHolder } from "./useDeviceHolder";

/** Shows the game's table to whichever of this device's seats is holding it. */
export function GameTable({ table, sharedScreen }: { table: TableMirror; sharedScreen: boolean }) {
  const { room, mirror, catalog, info, screens, request, send, catchUp } = useRoom();
  const { guarded, held, take, putDown } = useDeviceHolder(room, table.id);
  const [sending, setSending] = useState(false);
  const mine = seatsHere(room);
  const players = room.chairs.map((chair) => playerIn(room, chair));
  const isAsked = (seat: number) => table.sights[seat]?.asked === true && !room.chairs[seat]?.by_bot;
  const next = mine.find(isAsked);
  const oneTeam = info.one_team;
  const secretive = guarded && !oneTeam;
  const passedRound = secretive && !isOver(mirror);
  // A finished game shows the spectator's view until someone taps, but a device with one seat is sent none.
  const covered = held === undefined && (passedRound || (secretive && mine.length === 1));

  const viewer = secretive ? (held ?? spectator) : (next ?? mine[0] ?? spectator);
  const sight = table.sights[viewer];
  const seat = sight?.seat;

  useTurnAlert(next !== undefined, oneTeam);
  useWakeLock(!isOver(mirror));

  if (covered) return <PassDevice seats={mine} asked={next} players={players} onTake={take} />;
  if (!sight || !screens) return null;

  const actFor = (seat: number, action: unknown, fromNotes?: string[]) => {
    const seen = fromNotes?.map((item) => ({ item, value: table.teamNotes[item] ?? null }));
    const prompt = table.sights[seat]?.prompt ?? 0;
    setSending(true);
    send({ type: "act", table: table.id, seat, prompt, action, seen }).finally(() => setSending(false));
  };
  const nextName = next !== undefined && !isAsked(viewer) ? players[next]?.name : undefined;
  const byBot = seat !== undefined && room.chairs[seat]?.by_bot === true;
  const waitsForAbsent = screens.waitsForAbsent?.(sight.view) ?? true;
  const notes = table.notes[viewer] ?? {};
  const unsent = mirror.unsent.flatMap(({ request }) =>
    request.type !== "say" && request.table === table.id ? request : [],
  );

  return (
    <div style={{ display: "flex", flexDirection: "column", height: "var(--below-bar)" }}>
      {passedRound && (
        <Banner
          urgent={nextName !== undefined}
          label={nextName ? "Pass the device" : "Hide cards"}
          onAct={putDown}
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
          label={info.people_only ? "Rejoin" : "Take it back"}
          onAct={() => send({ type: "hand_seat", seat, to_bot: false })}
        >
          {info.people_only ? "The team has carried on without you." : "A bot is playing your seat."}
        </Banner>
      )}
      {catchUp && (
        <Banner label={catchUp.to === "game" ? "Join them" : "To the lobby"} onAct={catchUp.go}>
          {catchUp.to === "game" ? "The next game has begun." : "The host has moved on."}
        </Banner>
      )}
      {!sharedScreen &&
        !catchUp &&
        (sight.over ? <WatchersBanner /> : <PresenceBanner waitsForAbsent={waitsForAbsent} />)}
      <UnsavedWriting seat={seat} />
      <screens.Table
        key={oneTeam ? "team" : viewer}
        table={table.id}
        scene={table.scene}
        view={sight.view}
        events={sight.events}
        seat={seat}
        players={players}
        formerName={(seat, event) => formerName(sight, seat, event)}
        works={worksFor(room, catalog)}
        mayAct={!sending && !byBot}
        act={(action, fromNotes) => seat !== undefined && actFor(seat, action, fromNotes)}
        actFor={actFor}
        prompt={`${table.id} ${viewer} ${sight.prompt}`}
        notes={notes}
        writeNote={async (item, value, base = notes[item] ?? {}) =>
          seat === undefined
            ? undefined
            : send({ type: "write_note", table: table.id, seat, item, value, base })
        }
        unsentNotes={
          new Set(
            unsent.flatMap((note) => (note.type === "write_note" && note.seat === seat ? note.item : [])),
          )
        }
        teamNotes={table.teamNotes}
        writeTeamNote={(item, value, base = table.teamNotes[item] ?? {}) =>
          send({ type: "write_team_note", table: table.id, item, value, base })
        }
        unsentTeamNotes={
          new Set(unsent.flatMap((note) => (note.type === "write_team_note" ? note.item : [])))
        }
        teamNotesId={teamNotesOf(room, table.id)}
        askHint={() => request({ type: "ask_hint", seat: viewer })}
        askReview={() => request({ type: "ask_review" })}
        afterwards={!catchUp && <AfterGameButtons />}
        invitation={sharedScreen ? <Invitation buttons={false} /> : undefined}
      />
    </div>
  );
}
