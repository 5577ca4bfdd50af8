import type { Catalog, Founded, ImportReport, Listing } from "../generated/protocol";
import type { DraftFile, Edit, OpenDraft, SavedDraft, TrialOrder, Version } from "../generated/studio";
import { hostKey } from "../kit/hostKey";
import { call, callForFile } from "../transport/call";
import type { Files } from "./files/files";

/** `aside` marks a slow request that changes nothing, and so need hold up no other. */
export type Asking = { signal?: AbortSignal; aside?: boolean };
export type WorkName = { draft: string; entry: string };

const asOwner = (asking?: Asking) => ({ hostKey: hostKey.get(), ...asking });
const ask = <Answer>(route: string, sent: object, asking?: Asking) =>
  call<Answer>(`studio/${route}`, sent, asOwner(asking));

const byPath = (files: DraftFile[]): Files =>
  Object.fromEntries(files.map(({ path, content }) => [path, content]));

export const listDrafts = () => ask<Version[]>("drafts", {});
export const fetchHistory = (draft: string) => ask<Version[]>("history", { draft });
export const saveDraft = (edit: Edit) => ask<SavedDraft>("save", edit);
export const deleteDraft = (draft: string) => ask<unknown>("delete", { draft });
export const zipDraft = (draft: string) => callForFile("studio/zip", { draft }, asOwner());

export async function openDraft(draft: string, version?: number) {
  const opened = await ask<OpenDraft>("open", { draft, version });
  return { version: opened.version, files: byPath(opened.files) };
}

export const unzip = (file: Blob) => ask<DraftFile[]>("unzip", file).then(byPath);
export const copyWork = ({ game, kind, id }: Listing) =>
  ask<DraftFile[]>("copy", { game, kind, id }).then(byPath);
export const generateCase = (game: string, difficulty: number) =>
  ask<DraftFile[]>("generate", { game, difficulty }).then(byPath);
export const listWorks = async () => (await call<Catalog>("catalog", undefined, asOwner())).works;

/** The work is listed last, after any cases that it orders. */
export const checkWork = (work: WorkName, prove: boolean, asking?: Asking) =>
  ask<Listing[]>("check", { ...work, prove }, asking);
export const fetchReport = (work: WorkName, report: string, asking?: Asking) =>
  ask<string>("report", { ...work, report }, asking);
export const packWork = (work: WorkName) => callForFile("studio/pack", work, asOwner());
export const openTrial = (order: TrialOrder) => ask<Founded>("try", order);

export const addToLibrary = (pack: Blob, replace: boolean) =>
  call<ImportReport>(replace ? "library/replace" : "library/import", pack, {
    ...asOwner(),
    accept: [200, 409],
  });
