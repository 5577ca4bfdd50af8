import type { GameBox } from "../kit/game";
import { casefile } from "./casefile/box";
import { manor } from "./manor/box";

export const games: GameBox[] = [manor, casefile];

export const findGame = (id: string) => games.find((game) => game.id === id);
