import type { Label } from "../../generated/studio";
import { saveDraft } from "../api";
import { changedPaths, type Files } from "../files/files";
import { worksIn } from "../files/work";

export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export function labelOf(files: Files, change: string): Label {
  const [work] = worksIn(files);
  return { title: work?.title ?? "Untitled", game: work?.game ?? "", kind: work?.kind ?? "", change };
}

/** Gives the new version, or undefined if `base` is no longer the latest. */
export async function saveChanges(
  draft: string,
  base: { version: number; files: Files },
  files: Files,
  label: Label,
) {
  const changed = changedPaths(base.files, files);
  const written = changed.flatMap((path) => (path in files ? { path, content: files[path] ?? "" } : []));
  const removed = changed.filter((path) => !(path in files));
  return (await saveDraft({ draft, base: base.version, label, written, removed })).version;
}

/** Gives the new draft's id. */
export async function createDraft(files: Files, label = labelOf(files, "Started")) {
  const draft = randomId();
  await saveChanges(draft, { version: 0, files: {} }, files, label);
  return draft;
}
