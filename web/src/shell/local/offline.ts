// Keeps the browser edition on this device, and notices a newer release.

import { createSignal } from "../../kit/signal";
import { toast } from "../../kit/Toasts";
import { root } from "../../transport";

/** A newer release that is stored and waiting. */
export const update = createSignal<ServiceWorker | undefined>(undefined);

/** It can take some seconds, in which no game may begin. */
export const updating = createSignal(false);

/** A plain HTTP host gets no service worker, and the games are then played only with a connection. */
export async function keepOffline() {
  const registration = await navigator.serviceWorker?.register(`${root}service-worker.js`);
  if (!registration) return;
  const look = () => update.set((registration.active && registration.waiting) ?? undefined);
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
}

/** The newer release takes over only if this is the one page open, so that no other is left with a mixture. */
export function takeUpdate(waiting: ServiceWorker) {
  updating.set(true);
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.onmessage = () => {
    navigator.serviceWorker.oncontrollerchange = null;
    updating.set(false);
    toast("Close Inquest’s other tabs, and then try again.");
  };
  // A request that reaches the old worker as Chromium is stopping it puts the change off for minutes, so the
  // page's pictures are given time to arrive.
  setTimeout(() => waiting.postMessage("take over"), 1500);
}

/** Some browsers put this to the player, so it is asked when there is first a game to lose. */
export const askToPersist = () => navigator.storage?.persist?.();
