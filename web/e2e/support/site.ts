import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";

const path = "/any/where/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** The least that a static host does, with its own copy of the browser edition. */
export class Site {
  readonly folder = mkdtempSync(join(tmpdir(), "inquest-site-"));
  url = "";
  /** Requests for the engine wait for this. */
  engineArrives: Promise<unknown> = Promise.resolve();

  private readonly host = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", this.url).pathname.replace(path, "") || "index.html";
    if (name.endsWith(".wasm")) await this.engineArrives;
    try {
      const bytes = readFileSync(join(this.folder, name));
      response
        .writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" })
        .end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });

  async start() {
    cpSync(resolve(import.meta.dirname, "../../../build/site"), this.folder, { recursive: true });
    await once(this.host.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.host.address() as AddressInfo).port}${path}`;
    return this;
  }

  goOffline() {
    this.host.close();
    this.host.closeAllConnections();
  }

  remove() {
    this.goOffline();
    rmSync(this.folder, { recursive: true });
  }
}
