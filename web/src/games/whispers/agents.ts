import type { Schedule } from "../../generated/whispers";
import ines from "./portraits/ines.svg";
import quill from "./portraits/quill.svg";
import uma from "./portraits/uma.svg";
import zeki from "./portraits/zeki.svg";

/** By seat, clockwise. */
export const agents = [
  { name: "Ines", portrait: ines, ink: "#9c2b25" },
  { name: "Quill", portrait: quill, ink: "#1b5a66" },
  { name: "Uma", portrait: uma, ink: "#735000" },
  { name: "Zeki", portrait: zeki, ink: "#4b4394" },
] as const;

export const allSeats = [0, 1, 2, 3];
export const rounds = [0, 1, 2, 3];

export const agentAt = (seat: number) => agents[seat] ?? agents[0];
export const nameOf = (seat: number) => agentAt(seat).name;

/** The seat that is so many whispers further on, or further back if that is negative. */
export const seatAfter = ({ clockwise }: Schedule, seat: number, whispers: number) =>
  (seat + (clockwise ? whispers : -whispers) + agents.length) % agents.length;

/** The other seats, starting with the one that whispers to this one. Round n has brought the first n's clues. */
export const sourcesOf = (schedule: Schedule, seat: number) =>
  [-1, -2, -3].map((back) => seatAfter(schedule, seat, back));
