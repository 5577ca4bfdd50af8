// Back closes whatever was opened last, and leaves the page only when nothing is open.
//
// Each open thing has an entry in the browser's history. One that is closed in another way leaves its entry behind,
// to be used again or skipped. Removing it would need history.back(), which ends later and could undo a navigation.

import { useEffect, useEffectEvent } from "react";
import { currentPath } from "./addresses";

type Step = { undo: () => void; byEscape: boolean };

const steps: Step[] = [];

/** `depth` counts the entries that this page has added, and is missing until it has added one. */
const currentEntry = (): { path: string; depth?: number } => ({
  path: currentPath(),
  depth: history.state?.depth,
});

let entry = currentEntry();

function addMissingEntries() {
  for (let depth = currentEntry().depth ?? 0; depth < steps.length; depth++) {
    if (depth === 0) history.replaceState({ ...history.state, depth }, "");
    history.pushState({ ...history.state, depth: depth + 1 }, "");
  }
}

function followHistory() {
  const from = entry;
  entry = currentEntry();
  if (entry.path !== from.path || entry.depth === undefined || from.depth === undefined) return;
  const step = steps.at(-1);
  if (entry.depth > from.depth) history.forward();
  else if (entry.depth === from.depth) return;
  else if (!step) history.back();
  else {
    step.undo();
    // Closing one thing may open another.
    setTimeout(addMissingEntries, 100);
  }
}

window.addEventListener("popstate", followHistory);
// The router announces these, whoever calls them.
for (const type of ["pushState", "replaceState"]) {
  window.addEventListener(type, () => {
    entry = currentEntry();
  });
}
window.addEventListener("keydown", ({ key, defaultPrevented }) => {
  const step = steps.at(-1);
  if (key === "Escape" && !defaultPrevented && step?.byEscape) step.undo();
});

function useSteps(count: number, onBack: () => void, byEscape: boolean) {
  const undo = useEffectEvent(onBack);
  useEffect(() => {
    const added = Array.from({ length: count }, () => ({ undo: () => undo(), byEscape }));
    // What Escape closes is drawn over the page, so it stays on top when the page beneath changes.
    steps.splice(byEscape ? steps.length : 0, 0, ...added);
    addMissingEntries();
    return () => {
      for (const step of added) steps.splice(steps.indexOf(step), 1);
    };
  }, [count, byEscape]);
}

/** Back and Escape close this sheet or review, instead of leaving the game. */
export const useBackCloses = (onClose: () => void) => useSteps(1, onClose, true);

/** For a page that can itself go back that many steps. Each press of Back takes one. */
export const useBackSteps = (count: number, onBack: () => void) => useSteps(count, onBack, false);
