import { isLocal } from "../../kit/addresses";
import type { GameBox } from "../../kit/game";
import { toast } from "../../kit/Toasts";
import type { Profile } from "../identity/profile";
import { recentRooms } from "../identity/recentRooms";
import { askToPersist } from "../local/offline";
import { createRoom, fetchCatalog, fetchScores } from "../net/api";
import { withCase } from "../room/campaigns";
import { lastSetups } from "./lastSetups";
import { whileMakingCase } from "./MakingCase";
import { fallbackNotice, firstCase, missingWorks, withoutOptions } from "./options";

export async function fetchFirstCase(box: GameBox) {
  if (!box.caseOption) return undefined;
  const [{ works }, scores] = await Promise.all([fetchCatalog(), fetchScores({})]);
  return firstCase(box, works, { scores, rooms: recentRooms.get() });
}

async function usualOptions(box: GameBox) {
  const { options = box.firstOptions ?? {} } = lastSetups.get()[box.id] ?? {};
  const missing = box.workOptions ? missingWorks(box, options, (await fetchCatalog()).works) : [];
  if (missing.length > 0) toast(fallbackNotice(box, missing));
  return withCase(box, withoutOptions(options, missing), await fetchFirstCase(box));
}

/** Sets a room up as the game was last played here. If that no longer works, it opens a plain lobby. */
export async function openRoom(
  box: GameBox,
  host: Profile,
  alone: boolean,
  chosen?: unknown,
): Promise<string> {
  if (isLocal) askToPersist();
  const { pick, bots, pace } = lastSetups.get()[box.id] ?? {};
  const options = chosen ?? (await usualOptions(box));
  const plain = { host, game: box.id };
  try {
    const opening = createRoom({ ...plain, host: { ...host, pick }, options, bots, pace, start: alone });
    return (await (alone ? whileMakingCase(box, options, opening) : opening)).code;
  } catch (error) {
    const { code } = await createRoom(plain);
    if (error instanceof Error) toast(error.message);
    return code;
  }
}
