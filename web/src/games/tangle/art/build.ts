import type { Value } from "../../../generated/tangle";

export const ink = "#2b2018";
export const ground = 94;

/** The outline that every drawing shares. */
export const outlined = {
  stroke: ink,
  strokeWidth: 2,
  strokeLinejoin: "round",
  strokeLinecap: "round",
} as const;

/** A figure's measurements, on a card 100 high whose middle is at x = 0. `half` is half its width. */
export type Build = { top: number; neck: number; hip: number; half: number; letter: string };

const short: Build = { top: 41, neck: 60, hip: 81, half: 16, letter: "S" };
export const medium: Build = { top: 26, neck: 45, hip: 73, half: 14, letter: "M" };
const tall: Build = { top: 11, neck: 30, hip: 63, half: 12, letter: "T" };

export const builds = [short, medium, tall];

export const buildOf = (height: Value | undefined) =>
  height === "little" ? short : height === "tall" ? tall : medium;

/** Where the right hand is. The left one mirrors it. */
export const handOf = ({ neck, half }: Build) => ({ x: half + 13, y: neck + 18 });
