// What this browser remembers between visits.

import type { BotPlayer, Pace } from "../generated/protocol";
import { stored } from "../kit/stored";

/** crypto.randomUUID is missing over plain HTTP, which is how phones reach a home server. */
export function randomToken(bytes = 16): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

export type Profile = { name: string; avatar: string };
export const profile = stored<Profile | null>("profile", null);
/** Who plays here until a name is given. */
export const stranger: Profile = { name: "Detective", avatar: "owl" };

export type Habits = { options?: unknown; pick?: unknown; bots?: BotPlayer[]; pace?: Pace };
/** How each game was last set up here. */
export const habits = stored<Record<string, Habits>>("habits", {});

export function rememberHabits(game: string, latest: Habits) {
  habits.set({ ...habits.get(), [game]: { ...habits.get()[game], ...latest } });
}

export type Visit = {
  code: string;
  game: string;
  company: string[];
  campaign?: string;
  status: "lobby" | "playing" | "over";
  at: number;
};
export const visits = stored<Visit[]>("visits", []);

export function forgetVisit(code: string) {
  visits.set(visits.get().filter((visit) => visit.code !== code));
}

export function rememberVisit(visit: Visit) {
  forgetVisit(visit.code);
  visits.set([visit, ...visits.get()].filter(({ campaign }, age) => campaign !== undefined || age < 50));
}
