import type { ChannelListener, EngineState, Reply, Transport } from "../transport";
import type { Order, Report } from "./messages";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const replies = new Map<number, (reply: Reply) => void>();
const channels = new Map<number, ChannelListener>();
const pictures = new Map<string, string>();
const watchers = new Set<() => void>();
let state: EngineState = { stage: "loading", part: 0 };
let lastId = 0;

const order = (given: Order) => worker.postMessage(given);

function setState(next: EngineState) {
  state = next;
  for (const changed of watchers) changed();
}

/** A drawing can hold a script. Opened from a blob's address, that would run as this site. */
function addressOf(id: string, bytes: Uint8Array<ArrayBuffer>) {
  if (!id.endsWith(".svg")) return URL.createObjectURL(new Blob([bytes]));
  return `data:image/svg+xml;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

worker.onerror = () => setState({ stage: "stopped", cause: "missing" });
worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
  switch (report.type) {
    case "state":
      return setState(report.state);
    case "picture":
      return pictures.set(report.id, addressOf(report.id, report.bytes));
    case "message":
      return channels.get(report.channel)?.received(report.text);
    case "closed":
      return channels.get(report.channel)?.closed();
    case "reply":
      replies.get(report.id)?.({ status: report.status, body: new Blob([report.bytes]) });
      return replies.delete(report.id);
  }
};

/** Reaches the service as it runs in this browser, compiled to WebAssembly. */
export const transport: Transport = {
  async request({ route, body }) {
    const id = ++lastId;
    const bytes = body === undefined ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
    return new Promise((resolve) => {
      replies.set(id, resolve);
      order({ type: "request", id, path: `/api/${route}`, body: bytes });
    });
  },

  openChannel(listener) {
    const channel = ++lastId;
    channels.set(channel, listener);
    queueMicrotask(() => channels.get(channel)?.opened());
    return {
      send: (text) => order({ type: "message", channel, text }),
      close() {
        channels.delete(channel);
        order({ type: "close", channel });
      },
    };
  },

  pictureUrl: (id) => pictures.get(id) ?? "",

  engine: {
    state: () => state,
    subscribe(changed) {
      watchers.add(changed);
      return () => watchers.delete(changed);
    },
  },
};
