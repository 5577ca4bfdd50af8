// The page's end of the messages to and from an engine.

import type { ApiRequest, ChannelListener, EngineState, Reply, Transport } from "../transport";
import type { Order, Report } from "./messages";

/** A drawing can hold a script. Opened from a blob's address, that would run as this site. */
function addressOf(id: string, bytes: Uint8Array<ArrayBuffer>) {
  if (!id.endsWith(".svg")) return URL.createObjectURL(new Blob([bytes]));
  return `data:image/svg+xml;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** `start` starts an engine that reports to its argument, and gives the function that takes its orders. */
export function connect(start: (hear: (report: Report) => void) => (order: Order) => void) {
  const replies = new Map<number, (reply: Reply) => void>();
  const channels = new Map<number, ChannelListener>();
  const pictures = new Map<string, string>();
  const watchers = new Set<() => void>();
  let state: EngineState = { stage: "loading", part: 0 };
  let lastId = 0;

  const order = start((report) => {
    switch (report.type) {
      case "state":
        state = report.state;
        for (const changed of watchers) changed();
        return;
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
  });

  return {
    async request({ route, body }: ApiRequest) {
      const id = ++lastId;
      const bytes = body === undefined ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
      return new Promise<Reply>((resolve) => {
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
  } satisfies Transport;
}
