import { useLoaded } from "../../kit/hooks";
import { toast } from "../../kit/Toasts";
import { fetchCatalog, fetchScene } from "../net/api";
import { useRoom } from "../room/context";
import { fallbackNotice, missingWorks, withoutOptions } from "./options";

/** The scene for the lobby's options, or why there is none. A work that has been removed gives way to the usual one. */
export function useScene() {
  const { room, box, hosting, request } = useRoom();
  const { game, options } = room;
  const loaded = useLoaded(JSON.stringify([game, options, hosting]), async (_key, signal) => {
    try {
      return { game, scene: await fetchScene({ game, options }, signal) };
    } catch (error) {
      const missing = hosting ? missingWorks(box, options, (await fetchCatalog(signal)).works) : [];
      if (missing.length === 0) throw error;
      toast(fallbackNotice(box, missing));
      await request({ type: "configure", game, options: withoutOptions(options, missing) });
      return undefined;
    }
  });
  return { scene: loaded.value?.game === game ? loaded.value.scene : undefined, error: loaded.error };
}
