import type { GameBox } from "../kit/game";
import { casefile } from "./casefile/box";
import { foxtrail } from "./foxtrail/box";
import { manor } from "./manor/box";
import { tangle } from "./tangle/box";
import { whispers } from "./whispers/box";

export const games: GameBox[] = [manor, foxtrail, whispers, tangle, casefile];

export const findGame = (id: string) => games.find((game) => game.id === id);
