// Runs the engine beside the page. A worker that is named "aside" has a copy of the database, and saves nothing.

import { size, url } from "#engine-wasm";
import type { Order, Report } from "./messages";
import { openCopy, openFile } from "./savedFile";
import { serve } from "./serving";

// Two copies of the site on one host keep their games apart.
const storageName = `inquest.1.${new URL("..", location.href).pathname}`;

const post = (report: Report) => postMessage(report);

/** The length in a response's headers may be that of a compressed copy, so progress goes by the build's figure. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok || !response.body)
    throw new Error(`The engine could not be fetched (${response.status}).`);
  const reader = response.body.getReader();
  const bytes = new Uint8Array(size);
  for (let filled = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    bytes.set(next.value, filled);
    filled += next.value.length;
    post({ type: "state", state: { stage: "loading", part: filled / size } });
  }
  return WebAssembly.compile(bytes);
}

const open = (onTakenOver: () => void) =>
  self.name === "aside" ? openCopy(storageName) : openFile(storageName, onTakenOver);

const take = serve({ compile, open }, post);
self.onmessage = ({ data }: MessageEvent<Order>) => take(data);
