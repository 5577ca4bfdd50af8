import { useRef } from "react";
import { useArrivals } from "./hooks";

type Props<Event> = {
  events: readonly Event[];
  /** Plays the sounds of events that have just come, and gives their words. */
  tell: (fresh: Event[]) => string;
};

/** Says to screen readers what has just happened. */
export function Commentary<Event>({ events, tell }: Props<Event>) {
  const region = useRef<HTMLParagraphElement>(null);
  // Not state, so that the same words twice running are spoken twice.
  useArrivals(events, (fresh) => region.current?.replaceChildren(tell(fresh)));
  return <p ref={region} className="screen-reader-only" aria-live="polite" />;
}
