import type { FoundRooms, HostingLink, ImportReport, LibraryAccess, Listing } from "../../generated/protocol";
import { hostKey } from "../../kit/hostKey";
import { call, callForFile } from "../../transport/call";

const asHost = (signal?: AbortSignal) => ({ hostKey: hostKey.get(), signal });

export const fetchAccess = (key: string, signal?: AbortSignal) =>
  call<LibraryAccess>("library", undefined, { hostKey: key, signal });

/** Remembers the key if the server knows it. */
export async function takeKey(text: string) {
  const key = text.toLowerCase().match(/[0-9a-f]{32}/)?.[0];
  if (!key || !(await fetchAccess(key)).host) throw new Error("This server has no such host key.");
  hostKey.set(key);
}

/** A file with problems, or one that would replace an import, gives a report too. */
export const upload = (file: Blob, replace: boolean) =>
  call<ImportReport>(replace ? "library/replace" : "library/import", file, {
    ...asHost(),
    accept: [200, 409, 422],
  });

export const fetchPack = ({ game, kind, id }: Listing) =>
  callForFile("library/export", { game, kind, id }, asHost());

export const removeImport = (id: string) => call<unknown>("library/remove", { id }, asHost());

export const searchRooms = (text: string, signal: AbortSignal) =>
  call<FoundRooms>("owner/rooms", { text }, asHost(signal));

export const makeHostingLink = (room: string) => call<HostingLink>("owner/link", { room }, asHost());
