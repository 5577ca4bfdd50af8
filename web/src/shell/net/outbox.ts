import type { Request } from "../../generated/protocol";

/** What people write, which unlike a move is still wanted after a reload. */
export type Writing = Extract<Request, { type: "say" | "write_note" | "write_team_note" }>;

export const isWriting = (request: Request): request is Writing =>
  request.type === "say" || request.type === "write_note" || request.type === "write_team_note";

function proseIn(note: unknown): string {
  const { text, label } = Object(note);
  return typeof text === "string" ? text : typeof label === "string" ? label : "";
}

/** The words that were typed for this request. Moving a pin or marking a card has none. */
export function wordsIn(request: Writing): string {
  if (request.type === "say") return request.text;
  return proseIn(request.value) === proseIn(request.base) ? "" : proseIn(request.value);
}

/** With a `refusal`, it is kept only so that its writer can have the words back. */
export type Entry = { id: string; order: number; request: Writing; refusal?: string };

function parse(json: string | null): Entry | undefined {
  try {
    const entry = JSON.parse(json ?? "");
    return typeof entry.id === "string" && isWriting(entry.request) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** One room's writing that the server does not have. Each entry has its own key, so no tab overwrites another's. */
export class Outbox {
  private readonly prefix: string;
  private lastOrder = 0;

  constructor(code: string) {
    this.prefix = `inquest.1.outbox.${code.toUpperCase()}.`;
  }

  /** Oldest first. */
  read(): Entry[] {
    try {
      const entries = Object.keys(localStorage)
        .flatMap((key) => (key.startsWith(this.prefix) && parse(localStorage.getItem(key))) || [])
        .sort((one, other) => one.order - other.order);
      this.lastOrder = Math.max(this.lastOrder, entries.at(-1)?.order ?? 0);
      return entries;
    } catch {
      return [];
    }
  }

  nextOrder(): number {
    this.lastOrder = Math.max(this.lastOrder + 1, Date.now());
    return this.lastOrder;
  }

  /** False if storage is full or blocked. */
  put(entry: Entry): boolean {
    try {
      localStorage.setItem(this.prefix + entry.id, JSON.stringify(entry));
      return true;
    } catch {
      return false;
    }
  }

  remove(id: string) {
    try {
      localStorage.removeItem(this.prefix + id);
    } catch {
      // Blocked storage holds nothing.
    }
  }

  /** What another tab did to this outbox, if anything. It has removed the entry if none is given. */
  changeIn({ key, newValue }: StorageEvent): { id: string; entry: Entry | undefined } | undefined {
    if (!key?.startsWith(this.prefix)) return undefined;
    return { id: key.slice(this.prefix.length), entry: parse(newValue) };
  }
}
