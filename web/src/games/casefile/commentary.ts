import type { Event } from "../../generated/casefile";
import { play } from "../../kit/sound";
import { toast } from "../../kit/Toasts";
import type { DeskContext } from "./context";
import { narrate } from "./wording";

/** Turns to what has just happened, plays its sound, and gives the words for screen readers. */
export function tell(fresh: Event[], { scene, seat, view, go, who }: DeskContext): string {
  const said = fresh.flatMap((event) => narrate(event, scene, who) ?? []).join(" ");
  const has = (wanted: string) => fresh.some(({ type }) => type === wanted);
  const mine = fresh.some((event) => event.type === "acted" && event.seat === seat);
  // Somebody else's card must not pull a player out of a note or an older page.
  const free = mine || (!go.page && (go.shows("reader") || go.shows("board")));
  const cardTurned = fresh.some((event) => event.type === "read" && event.at_once);

  if (view.verdict && has("judged")) {
    play(view.verdict.passed ? "win" : "lose");
    go.toLatest();
    return said;
  }
  if (cardTurned) play("card");
  if (free && (cardTurned || has("final_report_opened"))) {
    if (cardTurned) go.toLatest();
    else go.toPane("board");
    return said;
  }
  if (cardTurned) go.fallBehind();
  else if (!said || has("proposed") || (mine && has("hint_given"))) return said;
  // A toast speaks for itself.
  toast(said);
  return "";
}
