import { useEffect, useEffectEvent } from "react";

/** Where the browser allows it, a phone's Back closes what is open instead of leaving the game. */
export function useBackCloses(onClose: () => void) {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (!("CloseWatcher" in window)) return;
    const watcher = new CloseWatcher();
    watcher.onclose = () => close();
    return () => watcher.destroy();
  }, []);
}
