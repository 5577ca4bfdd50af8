import type { Event } from "../../../generated/whispers";
import { Commentary as Said } from "../../../kit/Commentary";
import { play } from "../../../kit/sound";
import { useWhispers } from "../context";
import { narrate } from "./narration";

/** Plays the sound of what has just happened, and says it to screen readers. */
export function Commentary() {
  const { events, scene, view } = useWhispers();
  const tell = (fresh: Event[]) => {
    const has = (wanted: string) => fresh.some(({ type }) => type === wanted);
    if (has("scored")) play(view.ending?.band === "poor" ? "lose" : "win");
    else if (has("closed") || has("answered")) play("stamp");
    else if (has("round_began") || has("riddles_asked")) play("card");
    return fresh.flatMap((event) => narrate(event, scene, view) ?? []).join(" ");
  };
  return <Said {...{ events, tell }} />;
}
