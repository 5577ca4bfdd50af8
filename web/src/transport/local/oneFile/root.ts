// What ../../root.ts is to the site, for a page that holds its own files.

import { strToU8, unzipSync } from "fflate";

export const root = new URL(location.pathname, location.href);

export const files = unzipSync(strToU8(atob(document.getElementById("files")?.textContent ?? ""), true));

const types: Record<string, string> = { svg: "image/svg+xml", txt: "text/plain;charset=utf-8" };

export const fileUrl = (name: string) =>
  URL.createObjectURL(new Blob([files[name]?.slice() ?? ""], { type: types[name.slice(-3)] }));
