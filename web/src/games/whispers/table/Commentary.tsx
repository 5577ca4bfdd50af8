import { useState } from "react";
import { useArrivals } from "../../../kit/hooks";
import { play } from "../../../kit/sound";
import { useCase } from "../context";
import { narrate } from "./narration";

/** Plays the sound of what has just happened, and says it to screen readers. */
export function Commentary() {
  const { events, view } = useCase();
  const [words, setWords] = useState("");
  useArrivals(events, (fresh) => {
    const has = (wanted: string) => fresh.some(({ type }) => type === wanted);
    setWords(fresh.flatMap((event) => narrate(event, view) ?? []).join(" "));
    if (has("scored")) play(view.ending?.band === "poor" ? "lose" : "win");
    else if (has("closed") || has("answered")) play("stamp");
    else if (has("round_began") || has("riddles_asked")) play("card");
  });
  return (
    <p className="screen-reader-only" aria-live="polite">
      {words}
    </p>
  );
}
