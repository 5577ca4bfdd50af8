// Edits that the service does not have yet outlast the tab. Each tab keeps its own, and the next to open the draft
// takes them up.

import { changedPaths, type Files, pictureType, selectFiles } from "../files/files";
import { randomId } from "./creating";

/** `sent` is a save that may or may not have arrived. */
export type Unsent = { base: Files; sent: Files; files: Files };

const tab = randomId();
const prefixOf = (draft: string) => `inquest.1.studio-unsent.${draft}.`;

function store(key: string, { base, sent, files }: Unsent, paths: string[]) {
  const part = (all: Files) => selectFiles(all, (path) => paths.includes(path));
  const kept: Unsent = { base: part(base), sent: part(sent), files: part(files) };
  try {
    if (paths.length === 0) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(kept));
    return true;
  } catch {
    return paths.length === 0;
  }
}

/** False if the browser's storage is full or blocked. The text is then kept without the pictures, if that fits. */
export function keepUnsent(draft: string, unsent: Unsent): boolean {
  const key = prefixOf(draft) + tab;
  const changed = [unsent.files, unsent.sent].flatMap((files) => changedPaths(unsent.base, files));
  if (store(key, unsent, changed)) return true;
  store(
    key,
    unsent,
    changed.filter((path) => !pictureType(path)),
  );
  return false;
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
