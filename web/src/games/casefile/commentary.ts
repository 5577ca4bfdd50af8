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

/** Whether someone at this device took the latest action, or voted for it. */
function isWantedHere(fresh: Event[], { events, players }: CasefileContext) {
  const carried = fresh.some(({ type }) => type === "voted");
  const decision = carried ? events.slice(events.findLastIndex(({ type }) => type === "proposed")) : fresh;
  return decision.some(
    (event) =>
      (event.type === "acted" || (event.type === "voted" && event.agree)) && players[event.seat]?.here,
  );
}

/** Turns to what has just happened, plays its sound, and gives the words for screen readers. */
export function tell(fresh: Event[], context: CasefileContext): string {
  const { scene, seat, view, go, who, invitation } = context;
  const said = fresh.flatMap((event) => narrate(event, scene, who) ?? []).join(" ");
  const has = (wanted: string) => fresh.some(({ type }) => type === wanted);
  const mine = fresh.some((event) => event.type === "acted" && event.seat === seat);
  // Somebody else's move must not take a player's screen. A shared screen is everybody's, and follows the game.
  const free = invitation !== undefined || isWantedHere(fresh, context);

  if (view.verdict && has("judged")) {
    play(view.verdict.passed ? "win" : "lose");
    go.toLatest();
  } else if (fresh.some((event) => event.type === "read" && event.at_once) || has("confronted")) {
    play(fresh.some((event) => event.type === "confronted" && !event.reply) ? "stamp" : "card");
    if (!free) return asToast(said);
    go.toLatest();
  } else if (has("final_report_opened") && free) go.toPane("board");
  else if (said && !has("proposed") && !(mine && has("hint_given"))) return asToast(said);
  return said;
}
