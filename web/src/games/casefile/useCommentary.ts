import { useState } from "react";
import { useArrivals } from "../../kit/hooks";
import { play } from "../../kit/sound";
import { toast } from "../../kit/Toasts";
import { useDesk } from "./context";
import { narrate } from "./wording";

/** Turns to what has just happened, plays its sound, and gives the words for screen readers. */
export function useCommentary(): string {
  const { events, scene, seat, view, go, who } = useDesk();
  const [words, setWords] = useState("");

  useArrivals(events, (fresh) => {
    const said = fresh.flatMap((event) => narrate(event, scene, who) ?? []).join(" ");
    const has = (wanted: string) => fresh.some(({ type }) => type === wanted);
    const mine = fresh.some((event) => event.type === "acted" && event.seat === seat);
    // Somebody else's card must not pull a player out of a note or an older page.
    const free = mine || (!go.page && (go.shows("reader") || go.shows("board")));
    // A toast speaks for itself.
    const show = () => {
      setWords("");
      toast(said);
    };
    setWords(said);

    if (view.verdict && has("judged")) {
      play(view.verdict.passed ? "win" : "lose");
      go.toLatest();
    } else if (fresh.some((event) => event.type === "read" && event.at_once)) {
      play("card");
      if (free) return go.toLatest();
      go.fallBehind();
      show();
    } else if (has("final_report_opened") && free) go.toPane("board");
    else if (said && !has("proposed") && !(mine && has("hint_given"))) show();
  });
  return words;
}
