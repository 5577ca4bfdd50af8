import { useEffect } from "react";
import { muted, play } from "./sound";

const title = "Inquest";
/** After this long without a tap, a phone has probably been put down. */
const idleMs = 15_000;

let lastTap = 0;
window.addEventListener("pointerdown", () => {
  lastTap = performance.now();
});

/**
 * Tells a player that it has become their turn. With `onlyIfHidden`, someone who is looking at the page is left
 * to the game's own prompts.
 */
export function useTurnAlert(asked: boolean, onlyIfHidden: boolean) {
  useEffect(() => {
    if (!asked || (onlyIfHidden && !document.hidden)) return;
    document.title = `Your turn · ${title}`;
    play("turn");
    const away = document.hidden || performance.now() - lastTap > idleMs;
    if (away && lastTap > 0 && !muted.get()) navigator.vibrate?.([120, 80, 120]);
    return () => {
      document.title = title;
    };
  }, [asked, onlyIfHidden]);
}

/** Keeps the screen from sleeping. Browsers allow it only over HTTPS and on localhost. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => {
      if (lock || document.hidden) return;
      const forget = () => {
        lock = undefined;
        return undefined;
      };
      lock = navigator.wakeLock
        .request("screen")
        .then((held) => Object.assign(held, { onrelease: forget }), forget);
    };
    take();
    // A hidden page loses its lock, and Safari gives one only during a tap.
    const occasions = ["visibilitychange", "click"];
    for (const type of occasions) document.addEventListener(type, take);
    return () => {
      for (const type of occasions) document.removeEventListener(type, take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
