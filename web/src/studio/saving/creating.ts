import type { Label } from "../../generated/studio";
import { saveDraft } from "../api";
import { changedPaths, type Files, pictureType, sizeOf } from "../files/files";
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
  const all = changed.flatMap((path) => (path in files ? { path, content: files[path] ?? "" } : []));
  const removed = changed.filter((path) => !(path in files));
  // Many pictures would not fit in one request. They go first, so that no text names one that is not there.
  const pictures = all.filter(({ path }) => pictureType(path));
  const early = sizeOf(pictures.map(({ content }) => content)) > 4 << 20 ? pictures : [];
  let version: number | undefined = base.version;
  for (const picture of early) {
    ({ version } = await saveDraft({ draft, base: version, label, written: [picture], removed: [] }));
    if (version === undefined) return undefined;
  }
  const written = all.filter((file) => !early.includes(file));
  return (await saveDraft({ draft, base: version, label, written, removed })).version;
}

/** Gives the new draft's id. */
export async function createDraft(files: Files) {
  const draft = randomId();
  await saveChanges(draft, { version: 0, files: {} }, files, labelOf(files, "Started"));
  return draft;
}
