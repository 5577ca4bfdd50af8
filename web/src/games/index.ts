import type { GameBox } from "../kit/game";
import { manor } from "./manor/box";

export const games: GameBox[] = [manor];

export const findGame = (id: string) => games.find((game) => game.id === id);
