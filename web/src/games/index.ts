import { lazy } from "react";
import type { GameBox, GameScreens } from "../kit/game";
import { casefile } from "./casefile/box";
import { foxtrail } from "./foxtrail/box";
import { manor } from "./manor/box";
import { tangle } from "./tangle/box";
import { whispers } from "./whispers/box";

type Game = GameBox & { load: () => Promise<{ default: GameScreens }> };

/** In the order of the home page. A game's screens are loaded only when it is chosen. */
export const games: Game[] = [
  { ...manor, load: () => import("./manor") },
  { ...foxtrail, load: () => import("./foxtrail") },
  { ...whispers, load: () => import("./whispers") },
  { ...tangle, load: () => import("./tangle") },
  { ...casefile, load: () => import("./casefile") },
];

export const TodaysPuzzle = lazy(() => import("./manor/puzzles/TodaysPuzzle"));

export const findGame = (id: string) => games.find((game) => game.id === id);
