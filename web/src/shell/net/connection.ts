import type { Request, ServerMessage, Update } from "../../generated/protocol";
import { createSignal } from "../../kit/signal";
import { randomToken } from "../device";
import { applyUpdate, type Mirror } from "./mirror";

type Pending = { request: Request; resolve: (value: unknown) => void; reject: (error: Error) => void };

/** The server counts these once however often they are sent, so they outlast a dropped connection. */
const resendable = new Set<Request["type"]>(["act", "say", "write_note", "write_team_note"]);
/** The server closes on a larger message, and resending it would close the next connection too. */
const largestRequest = 65_000;
/** The server refuses requests while 64 are unanswered, and a phone that was offline may have more notes. */
const mostUnanswered = 32;
const heartbeatMs = 8000;
const longestRetryMs = 3000;

/** The update that the server will send once it has stored this note. */
function noteIn(request: Request): (Update & { table: string }) | undefined {
  if (request.type === "write_note") return { ...request, type: "note" };
  return request.type === "write_team_note" ? { ...request, type: "team_note" } : undefined;
}

/** One room's WebSocket, which reopens itself until it is closed or dismissed. */
export class Connection {
  readonly mirror = createSignal<Mirror>({ link: "connecting", chat: [] });
  private socket: WebSocket | undefined;
  private readonly pending = new Map<string, Pending>();
  /** Those of the pending requests that have gone out on this socket. */
  private readonly sent = new Set<string>();
  private timer: number | undefined;
  private failures = 0;
  private heard = false;
  private readonly inbox: Update[] = [];
  // Unlike a timer, a message is not put off while the tab is hidden.
  private readonly bell = new MessageChannel();

  constructor(
    private readonly code: string,
    private readonly key: string | undefined,
  ) {
    this.bell.port1.onmessage = () => this.readInbox();
  }

  open() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.socket = socket;
    this.sent.clear();
    socket.onopen = () => {
      this.send("enter", { type: "enter", room: this.code, key: this.key });
      this.sendPending();
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.listenForSilence();
  }

  close() {
    window.clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** Resolves once the server has committed the request, or rejects with its reason. */
  request(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (new Blob([JSON.stringify(request)]).size > largestRequest) {
        throw new Error("That is too long to send. Shorten it.");
      }
      const id = randomToken(8);
      this.pending.set(id, { request, resolve, reject });
      this.sendPending();
      if (noteIn(request)) this.show(this.mirror.get());
    });
  }

  private sendPending() {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    for (const [id, { request }] of this.pending) {
      if (this.sent.size >= mostUnanswered) return;
      if (!this.sent.has(id)) this.send(id, request);
      this.sent.add(id);
    }
  }

  private send(id: string, request: Request) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify({ id, request }));
  }

  /** A phone that wakes gets many messages at once. Drawing each is slow, and React takes it for an endless loop. */
  private receive(updates: ServerMessage) {
    this.heard = true;
    this.failures = 0;
    if (this.inbox.length === 0) this.bell.port2.postMessage(null);
    this.inbox.push(...updates);
  }

  private readInbox() {
    const updates = this.inbox.splice(0);
    if (updates.length === 0) return;
    for (const update of updates) this.settle(update);
    this.show({ ...updates.reduce(applyUpdate, this.mirror.get()), link: "open" });
    if (this.mirror.get().dismissal) this.close();
    this.sendPending();
  }

  private settle(update: Update) {
    if (update.type !== "done" && update.type !== "refused") return;
    const pending = this.pending.get(update.id);
    this.pending.delete(update.id);
    this.sent.delete(update.id);
    if (update.type === "done") pending?.resolve(update.value);
    else pending?.reject(new Error(update.reason));
  }

  /** Notes that are still on their way show as if they had arrived. */
  private show(mirror: Mirror) {
    const unsaved = [...this.pending.values()]
      .flatMap(({ request }) => noteIn(request) ?? [])
      .filter(({ table }) => table === mirror.table?.id);
    this.mirror.set(unsaved.reduce<Mirror>(applyUpdate, mirror));
  }

  /** A phone that slept keeps a socket that looks open, so only silence shows that it is dead. */
  private listenForSilence() {
    this.heard = false;
    this.send("ping", { type: "ping" });
    this.timer = window.setTimeout(() => (this.heard ? this.listenForSilence() : this.retry()), heartbeatMs);
  }

  private retry() {
    this.readInbox();
    if (this.mirror.get().dismissal) return;
    this.close();
    for (const [id, { request, reject }] of this.pending) {
      if (resendable.has(request.type)) continue;
      this.pending.delete(id);
      reject(new Error("The connection dropped. Try that again."));
    }
    this.mirror.set({ ...this.mirror.get(), link: "lost" });
    this.timer = window.setTimeout(() => this.open(), Math.min(longestRetryMs, 200 * 2 ** this.failures++));
  }
}
