// Edits that the service does not have yet outlast the tab. Each tab keeps its own, and the next to open the draft
// takes them up.

import { changedPaths, type Files, selectFiles } from "../files/files";
import { randomId } from "./creating";

/** `sent` is a save that may or may not have arrived. */
export type Unsent = { base: Files; sent: Files; files: Files };

const tab = randomId();
const prefixOf = (draft: string) => `inquest.1.studio-unsent.${draft}.`;

/** False if the browser's storage is full or blocked. */
export function keepUnsent(draft: string, { base, sent, files }: Unsent): boolean {
  const changed = new Set([...changedPaths(base, files), ...changedPaths(base, sent)]);
  const part = (all: Files) => selectFiles(all, (path) => changed.has(path));
  try {
    localStorage.removeItem(prefixOf(draft) + tab);
    if (changed.size === 0) return true;
    const kept: Unsent = { base: part(base), sent: part(sent), files: part(files) };
    localStorage.setItem(prefixOf(draft) + tab, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

export function findUnsent(draft: string): { all: Unsent[]; forget: () => void } {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(draft)));
    return {
      all: keys.map((key) => JSON.parse(localStorage.getItem(key) ?? "")),
      forget() {
        for (const key of keys) localStorage.removeItem(key);
      },
    };
  } catch {
    return { all: [], forget() {} };
  }
}
