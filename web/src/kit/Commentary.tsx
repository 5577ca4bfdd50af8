import { useState } from "react";
import { useArrivals } from "./hooks";

type Props<Event> = {
  events: readonly Event[];
  /** Plays the sounds of events that have just come, and gives their words. */
  tell: (fresh: Event[]) => string;
};

/** Says to screen readers what has just happened. */
export function Commentary<Event>({ events, tell }: Props<Event>) {
  const [said, setSaid] = useState({ words: "", after: 0 });
  useArrivals(events, (fresh) => setSaid({ words: tell(fresh), after: events.length }));
  return (
    <p className="screen-reader-only" aria-live="polite">
      {/* A new element each time, or the same words twice would be read once. */}
      <span key={said.after}>{said.words}</span>
    </p>
  );
}
