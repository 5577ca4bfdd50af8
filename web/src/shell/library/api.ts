import type {
  Catalog,
  FoundRooms,
  HostingLink,
  ImportReport,
  LibraryAccess,
  Listing,
} from "../../generated/protocol";
import { Unreachable } from "../../kit/call";
import { stored } from "../../kit/stored";

/** What makes this browser the server's host. */
export const hostKey = stored("host-key", "");

async function ask(route: string, body?: Blob | string, key = hostKey.get()): Promise<Response> {
  const request = { method: body === undefined ? "GET" : "POST", body, headers: { "Inquest-Host-Key": key } };
  return fetch(`/api/${route}`, request).catch(() => Promise.reject(new Unreachable()));
}

async function complaintIn(response: Response): Promise<Error> {
  const answer: { error?: string } = await response.json().catch(() => ({}));
  if (answer.error) return new Error(answer.error);
  if (response.status === 413)
    return new Error("The file is larger than the proxy before this server allows.");
  return new Unreachable();
}

async function granted(answer: Promise<Response>): Promise<Response> {
  const response = await answer;
  if (!response.ok) throw await complaintIn(response);
  return response;
}

/** The host's catalog has the problems of drafts in full. */
export const fetchCatalog = async (): Promise<Catalog> => (await granted(ask("catalog"))).json();

export const fetchAccess = async (key?: string): Promise<LibraryAccess> =>
  (await granted(ask("library", undefined, key))).json();

/** Remembers the key if the server knows it. */
export async function takeKey(text: string) {
  const key = text.toLowerCase().match(/[0-9a-f]{32}/)?.[0];
  if (!key || !(await fetchAccess(key)).host) throw new Error("This server has no such host key.");
  hostKey.set(key);
}

/** A file with problems, or one that would replace an import, gives a report too. */
export async function upload(file: Blob, replace: boolean): Promise<ImportReport> {
  const response = await ask(replace ? "library/replace" : "library/import", file);
  if (![200, 409, 422].includes(response.status)) throw await complaintIn(response);
  return response.json();
}

export const fetchPack = async ({ game, kind, id }: Listing) =>
  (await granted(ask("library/export", JSON.stringify({ game, kind, id })))).blob();

export const removeImport = (id: string) => granted(ask("library/remove", JSON.stringify({ id })));

export const searchRooms = async (text: string): Promise<FoundRooms> =>
  (await granted(ask("owner/rooms", JSON.stringify({ text })))).json();

export const makeHostingLink = async (room: string): Promise<HostingLink> =>
  (await granted(ask("owner/link", JSON.stringify({ room })))).json();
