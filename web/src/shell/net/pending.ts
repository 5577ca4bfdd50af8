import type { Request } from "../../generated/protocol";
import { toastError } from "../../kit/Toasts";
import type { Refused, Unsent } from "./mirror";
import { type Entry, isWriting, type Outbox, wordsIn } from "./outbox";

type Answers = { resolve: (value: unknown) => void; reject: (error: Error) => void };
type Waiting = Answers & { request: Request; stored: boolean };

/** The requests that the server has yet to answer, oldest first, and the words that it has refused. */
export class Pending {
  private readonly waiting = new Map<string, Waiting>();
  private readonly refusals = new Map<string, Entry>();

  /** A shared screen has no outbox: it would be refused whatever its browser's other tabs wrote. */
  constructor(
    private readonly outbox: Outbox | undefined,
    private readonly changed: () => void,
  ) {}

  requests(): [id: string, request: Request][] {
    return [...this.waiting].map(([id, { request }]) => [id, request]);
  }

  unsent(): Unsent[] {
    return [...this.waiting].flatMap(([id, { request, stored }]) =>
      isWriting(request) ? { id, request, stored } : [],
    );
  }

  refused(): Refused[] {
    return [...this.refusals.values()].map(({ id, request, refusal = "" }) => ({
      id,
      request,
      reason: refusal,
      discard: () => {
        this.refusals.delete(id);
        this.outbox?.remove(id);
        this.changed();
      },
    }));
  }

  add(id: string, request: Request, answers: Answers) {
    const stored = isWriting(request) && this.outbox?.put({ id, order: this.outbox.nextOrder(), request });
    this.waiting.set(id, { ...answers, request, stored: stored === true });
  }

  /** Takes on what an earlier page or another tab has left. If two tabs send it, its id makes it count once. */
  adopt() {
    for (const entry of this.outbox?.read() ?? []) {
      const { id, request, refusal } = entry;
      if (refusal !== undefined) this.refusals.set(id, entry);
      else if (!this.waiting.has(id))
        this.waiting.set(id, { request, stored: true, resolve: () => {}, reject: toastError });
    }
  }

  /** `valueFor` gives what the request's sender is told. */
  accept(id: string, valueFor: (request: Request) => unknown) {
    const waiting = this.take(id);
    waiting?.resolve(valueFor(waiting.request));
  }

  refuse(id: string, refusal: string) {
    const waiting = this.take(id);
    if (!waiting) return;
    const { request, reject } = waiting;
    if (isWriting(request) && wordsIn(request).trim()) {
      const entry = { id, order: this.outbox?.nextOrder() ?? 0, request, refusal };
      this.refusals.set(id, entry);
      this.outbox?.put(entry);
    }
    reject(new Error(refusal));
  }

  /** A tab that slept must not resend what was refused in another, or go on showing it as unsent. */
  readonly followOtherTabs = (event: StorageEvent) => {
    const { id, entry } = this.outbox?.changeIn(event) ?? {};
    if (id === undefined || (entry && entry.refusal === undefined)) return;
    this.waiting.get(id)?.resolve(undefined);
    this.waiting.delete(id);
    if (entry) this.refusals.set(id, entry);
    else this.refusals.delete(id);
    this.changed();
  };

  private take(id: string) {
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    if (waiting?.stored) this.outbox?.remove(id);
    return waiting;
  }
}
