// All that the client asks of the service, wherever that runs. docs/developers/protocol.md describes it.

export type ApiRequest = {
  /** What follows `/api/`. */
  route: string;
  /** With a body it is a POST, and without one a GET. */
  body?: Blob | string;
  hostKey?: string;
  /** Aborting lets the service stop working on the request. */
  signal?: AbortSignal;
  /** It is slow and changes nothing, so a service with one thread should work it out on a copy. */
  aside?: boolean;
};

export type Reply = { status: number; body: Blob };

/** Nothing may be sent until it has opened. Once it is told to close, its listener hears no more. */
export type Channel = { send: (message: string) => void; close: () => void };

export type ChannelListener = {
  opened: () => void;
  received: (message: string) => void;
  /** The channel was lost, or could not be opened. */
  closed: () => void;
};

/** Another tab has the games, storage is full or blocked, the engine did not arrive, or it failed. */
export type StopCause = "elsewhere" | "full" | "blocked" | "missing" | "fault";

export type EngineState =
  | { stage: "loading"; part: number }
  | { stage: "ready" }
  | { stage: "stopped"; cause: StopCause; detail?: string };

export type Transport = {
  /** Resolves with any reply, even a refusal, and rejects if none came. */
  request: (request: ApiRequest) => Promise<Reply>;
  /** Carries one room's messages both ways, in order. The listener is not called before this returns. */
  openChannel: (listener: ChannelListener) => Channel;
  /** Where an image finds one of a work's pictures. */
  pictureUrl: (id: string) => string;
  /** Present when the service runs in this browser, where no other device can reach it. */
  engine?: {
    state: () => EngineState;
    subscribe: (changed: () => void) => () => void;
    /** A page that holds the engine and an exported work, and plays that work with nothing else. */
    asOneFile?: (pack: Blob) => Promise<Blob>;
    /** That work, in such a page. */
    work?: Blob;
  };
};

/** JSON that the service can read, which it cannot if a string holds half an emoji. */
export const wellFormedJson = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\uFFFD") : part,
  );
