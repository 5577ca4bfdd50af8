// Where the client's pages are. A static host has no file at a page's path, so there the path goes in the query.

import { fileUrl, root, transport } from "../transport";

/** The browser edition, which has no server. */
export const isLocal = transport.engine !== undefined;

export const iconUrl = fileUrl("icon.svg");
export const licencesUrl = fileUrl("licences.txt");

/** The home page's address with no last slash, as links that are passed on begin. */
export const ownAddress = root.href.slice(0, -1);

export const hrefOf = (path: string) =>
  root.pathname + (isLocal && path !== "/" ? `?${path}` : path.slice(1));

export function currentPath(): string {
  if (isLocal) return location.search.match(/^\?(\/[^&=]*)/)?.[1] ?? "/";
  const path = location.pathname;
  return `${path}/`.startsWith(root.pathname) ? `/${path.slice(root.pathname.length)}` : path;
}

/** Takes a secret that has been used out of the address bar. */
export const dropFragment = () => history.replaceState(history.state, "", hrefOf(currentPath()));
