import type { Event } from "../../generated/casefile";
import { play } from "../../kit/sound";
import { toast } from "../../kit/Toasts";
import type { CasefileContext } from "./context";
import { narrate } from "./wording";

/** A toast speaks for itself, which leaves no words for screen readers. */
function asToast(words: string) {
  toast(words);
  return "";
}

/** Turns to what has just happened, plays its sound, and gives the words for screen readers. */
export function tell(fresh: Event[], { scene, seat, view, go, who }: CasefileContext): string {
  const said = fresh.flatMap((event) => narrate(event, scene, who) ?? []).join(" ");
  const has = (wanted: string) => fresh.some(({ type }) => type === wanted);
  const mine = fresh.some((event) => event.type === "acted" && event.seat === seat);
  // Somebody else's card must not pull a player out of a note or an older page.
  const free = mine || (!go.page && (go.shows("reader") || go.shows("board")));

  if (view.verdict && has("judged")) {
    play(view.verdict.passed ? "win" : "lose");
    go.toLatest();
  } else if (fresh.some((event) => event.type === "read" && event.at_once)) {
    play("card");
    if (!free) {
      go.fallBehind();
      return asToast(said);
    }
    go.toLatest();
  } else if (has("final_report_opened") && free) go.toPane("board");
  else if (said && !has("proposed") && !(mine && has("hint_given"))) return asToast(said);
  return said;
}
