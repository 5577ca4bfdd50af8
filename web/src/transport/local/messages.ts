// What passes between the page and the worker that runs the engine.

import type { EngineState } from "../transport";

export type Order =
  | { type: "request"; id: number; path: string; body?: Uint8Array }
  | { type: "message"; channel: number; text: string }
  | { type: "close"; channel: number };

export type Report =
  | { type: "state"; state: EngineState }
  | { type: "reply"; id: number; status: number; bytes: Uint8Array<ArrayBuffer> }
  | { type: "message"; channel: number; text: string }
  | { type: "closed"; channel: number }
  /** It comes before whatever names it. */
  | { type: "picture"; id: string; bytes: Uint8Array<ArrayBuffer> };
