import { useEffect } from "react";
import { findGame } from "../../games";
import type { GameInfo } from "../../generated/protocol";
import { forgetRoom, rememberRoom } from "../identity/recentRooms";
import { rememberSetup } from "../lobby/lastSetups";
import { withoutOptions } from "../lobby/options";
import { type Mirror, seatsHere } from "../net/mirror";
import { isOver, membersOf } from "./context";

/** Keeps the home page's list of rooms, and the set-up for the next game, in step with this room. */
export function useRememberRoom(
  code: string,
  mirror: Mirror,
  info: GameInfo | undefined,
  sharedScreen: boolean,
) {
  const { room, dismissal } = mirror;
  const over = isOver(mirror);
  useEffect(() => {
    if (sharedScreen || room?.trial_of) return;
    // A room that is only out of reach stays listed, as the list may hold a campaign's only record of its code.
    if (dismissal?.cause === "removed" || (room && !room.people.some(({ here }) => here)))
      return forgetRoom(room?.code ?? code);
    if (dismissal || !room) return;

    const company = membersOf(room)
      .filter(({ here }) => !here)
      .map(({ name }) => name);
    const status = room.table ? (over ? "over" : "playing") : "lobby";
    const current = room.campaigns.findLast(({ game, chapters }) =>
      room.table ? chapters.at(-1)?.table === room.table : game === room.game,
    );
    rememberRoom({
      code: room.code,
      game: room.game,
      company,
      campaign: (current ?? room.campaigns.at(-1))?.name,
      onCampaign: current !== undefined,
      status,
      at: Date.now(),
    });

    const [mine] = seatsHere(room);
    if (mine === undefined || !info) return;
    rememberSetup(room.game, { pick: room.chairs[mine]?.pick });
    if (!room.people.some(({ id, here }) => here && id === room.host)) return;
    const box = findGame(room.game);
    // Bots stand in for tonight's rivals next time, but not for team-mates.
    const bots = room.chairs
      .filter(({ members }, seat) => seat !== mine && !(info.one_team && members.length > 0))
      .map(({ bot }) => bot);
    // A new room picks its own first case.
    const options = withoutOptions(room.options, [box?.caseOption, ...(box?.perRoomOptions ?? [])]);
    rememberSetup(room.game, { options, pace: room.pace, bots: info.people_only ? [] : bots });
  }, [code, room, dismissal, over, info, sharedScreen]);
}
