import { useEffect, useState } from "react";
import type { Event, View } from "../../generated/foxtrail";
import { useMedia } from "../../kit/hooks";
import { type Frame, framesOf } from "./frames";

/** Quick bots can move faster than their moves can be shown, so the oldest frames are dropped. */
const mostFrames = 9;

/** The frame to show while events are acted out, or nothing once the table has caught up. */
export function useFrames(view: View, events: Event[]): Frame | undefined {
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const [reel, setReel] = useState({ view, known: events.length, frames: [] as Frame[] });
  if (view !== reel.view || events.length !== reel.known) {
    const fresh = framesOf(reel.view, events.slice(reel.known)).filter(
      ({ resting }) => !still || resting > 0,
    );
    setReel({ view, known: events.length, frames: [...reel.frames, ...fresh].slice(-mostFrames) });
  }

  const [frame] = reel.frames;
  useEffect(() => {
    if (!frame) return;
    const next = () => setReel((now) => ({ ...now, frames: now.frames.filter((other) => other !== frame) }));
    const timer = setTimeout(next, frame.resting + (still ? 0 : frame.moving));
    return () => clearTimeout(timer);
  }, [frame, still]);
  return frame;
}
