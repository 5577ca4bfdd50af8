import type { BotPlayer, Pace } from "../../generated/protocol";
import { stored } from "../../kit/stored";

type Setup = { options?: unknown; pick?: unknown; bots?: BotPlayer[]; pace?: Pace };
/** How each game was last set up in this browser. */
export const lastSetups = stored<Record<string, Setup>>("habits", {});

export function rememberSetup(game: string, latest: Setup) {
  lastSetups.set({ ...lastSetups.get(), [game]: { ...lastSetups.get()[game], ...latest } });
}
