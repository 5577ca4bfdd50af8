import { stored } from "../../kit/stored";

export type RecentRoom = {
  code: string;
  game: string;
  company: string[];
  campaign?: string;
  /** That campaign is what the room is playing, and not just one that it holds. */
  onCampaign?: boolean;
  status: "lobby" | "playing" | "over";
  at: number;
};
/** The rooms that the home page offers to go back to. */
export const recentRooms = stored<RecentRoom[]>("visits", []);

export function forgetRoom(code: string) {
  recentRooms.set(recentRooms.get().filter((room) => room.code !== code));
}

export function rememberRoom(room: RecentRoom) {
  forgetRoom(room.code);
  recentRooms.set(
    [room, ...recentRooms.get()].filter(({ campaign }, age) => campaign !== undefined || age < 50),
  );
}
