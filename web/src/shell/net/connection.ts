import type { Request, ServerMessage, Update } from "../../generated/protocol";
import { createSignal } from "../../kit/signal";
import type { Channel, Transport } from "../../transport/transport";
import { wellFormedJson } from "../../transport/transport";
import { applyUpdate, type Mirror } from "./mirror";
import { isWriting, Outbox } from "./outbox";
import { Pending } from "./pending";

/** The server closes on a larger message, and resending it would close the next connection too. */
const largestRequest = 65_000;
/** The server refuses requests while 64 are unanswered, and a phone that was offline may have more notes. */
const mostUnanswered = 32;
const heartbeatMs = 8000;
export const longestRetryMs = 3000;

/** crypto.randomUUID is missing over plain HTTP, which is how phones reach a home server. */
function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The update that the server will send once it has stored this note. */
function noteIn(request: Request): (Update & { table: string }) | undefined {
  if (request.type === "write_note") return { ...request, type: "note" };
  return request.type === "write_team_note" ? { ...request, type: "team_note" } : undefined;
}

/** The note that this request wrote, as the server now has it. */
function noteAfter(request: Request, { table }: Mirror): unknown {
  if (request.type === "write_note") return table?.notes[request.seat]?.[request.item] ?? null;
  return request.type === "write_team_note" ? (table?.teamNotes[request.item] ?? null) : undefined;
}

/**
 * One room's channel, which reopens itself until it is closed or dismissed. It then resends whatever was
 * unanswered, and the server counts each request once by its id.
 */
export class Connection {
  /** What the server has said, and nothing else, so that a refused write leaves no trace. */
  private confirmed: Mirror = { link: "connecting", chat: [], unsent: [], refused: [] };
  readonly mirror = createSignal(this.confirmed);
  private channel: Channel | undefined;
  private opened = false;
  private readonly pending: Pending;
  /** Those of the pending requests that have gone out on this channel. */
  private readonly sent = new Set<string>();
  private readonly underWay: Partial<Record<Request["type"], Promise<unknown>>> = {};
  private timer: number | undefined;
  private failures = 0;
  private heard = false;
  private readonly inbox: Update[] = [];
  // Unlike a timer, a message is not put off while the tab is hidden.
  private readonly wakeUp = new MessageChannel();

  constructor(
    private readonly transport: Pick<Transport, "openChannel">,
    private readonly code: string,
    private readonly key: string | undefined,
  ) {
    this.pending = new Pending(key === undefined ? undefined : new Outbox(code), () => this.show());
    this.wakeUp.port1.onmessage = () => this.readInbox();
  }

  open() {
    window.addEventListener("storage", this.pending.followOtherTabs);
    this.sent.clear();
    this.channel = this.transport.openChannel({
      opened: () => {
        this.opened = true;
        this.send("enter", { type: "enter", room: this.code, key: this.key });
        this.pending.adopt();
        this.sendPending();
      },
      received: (message) => this.receive(JSON.parse(message)),
      closed: () => this.retry(),
    });
    this.listenForSilence();
  }

  close() {
    window.removeEventListener("storage", this.pending.followOtherTabs);
    this.dropChannel();
  }

  private dropChannel() {
    window.clearTimeout(this.timer);
    this.channel?.close();
    this.channel = undefined;
    this.opened = false;
  }

  /** Resolves once the server has committed the request, or rejects with its reason. A note resolves to its value. */
  request(request: Request): Promise<unknown> {
    if (request.type !== "start" && request.type !== "close_table") return this.submit(request);
    // Their buttons stay until the answer comes, and the second half of a double tap would be refused.
    const { type } = request;
    this.underWay[type] ??= this.submit(request).finally(() => delete this.underWay[type]);
    return this.underWay[type];
  }

  private submit(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = randomId();
      this.pending.add(id, request, { resolve, reject });
      if (new Blob([wellFormedJson(request)]).size > largestRequest)
        this.pending.refuse(id, "That is too long to send. Shorten it.");
      this.sendPending();
      if (isWriting(request)) this.show();
    });
  }

  private sendPending() {
    if (!this.opened) return;
    for (const [id, request] of this.pending.requests()) {
      if (this.sent.size >= mostUnanswered) return;
      if (!this.sent.has(id)) this.send(id, request);
      this.sent.add(id);
    }
  }

  private send(id: string, request: Request) {
    if (this.opened) this.channel?.send(wellFormedJson({ id, request }));
  }

  /** A phone that wakes gets many messages at once. Drawing each is slow, and React takes it for an endless loop. */
  private receive(updates: ServerMessage) {
    this.heard = true;
    this.failures = 0;
    if (this.inbox.length === 0) this.wakeUp.port2.postMessage(null);
    this.inbox.push(...updates);
  }

  private readInbox() {
    const updates = this.inbox.splice(0);
    if (updates.length === 0) return;
    this.confirmed = { ...updates.reduce(applyUpdate, this.confirmed), link: "open" };
    for (const update of updates) this.settle(update);
    this.show();
    if (this.confirmed.dismissal) this.close();
    this.sendPending();
  }

  private settle(update: Update) {
    if (update.type !== "done" && update.type !== "refused") return;
    this.sent.delete(update.id);
    if (update.type === "refused") this.pending.refuse(update.id, update.reason);
    else this.pending.accept(update.id, (request) => update.value ?? noteAfter(request, this.confirmed));
  }

  private show() {
    const mirror = { ...this.confirmed, unsent: this.pending.unsent(), refused: this.pending.refused() };
    const notes = mirror.unsent
      .flatMap(({ request }) => noteIn(request) ?? [])
      .filter(({ table }) => table === mirror.table?.id);
    this.mirror.set(notes.reduce<Mirror>(applyUpdate, mirror));
  }

  /** A phone that slept keeps a channel that looks open, so only silence shows that it is dead. */
  private listenForSilence() {
    this.heard = false;
    this.send("ping", { type: "ping" });
    this.timer = window.setTimeout(() => (this.heard ? this.listenForSilence() : this.retry()), heartbeatMs);
  }

  private retry() {
    this.readInbox();
    if (this.confirmed.dismissal) return;
    this.dropChannel();
    this.confirmed = { ...this.confirmed, link: "lost" };
    this.show();
    this.timer = window.setTimeout(() => this.open(), Math.min(longestRetryMs, 200 * 2 ** this.failures++));
  }
}
