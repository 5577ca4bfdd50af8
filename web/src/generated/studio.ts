// Generated from the C++ types by `inquest types`. Do not edit.

export type BotPlayer = {
  level: string;
  name: string;
};

export type DraftFile = {
  path: string;
  content: string;
};

export type DraftQuery = {
  draft: string;
  version?: number;
};

export type Edit = {
  draft: string;
  base: number;
  label: Label;
  written: Array<DraftFile>;
  removed: Array<string>;
};

export type GeneratorQuery = {
  game: string;
  difficulty: number;
};

export type Join = {
  name: string;
  avatar: string;
  pick?: unknown;
};

export type Label = {
  title: string;
  game: string;
  kind: string;
  change: string;
};

export type NewRoom = {
  key: string;
  host: Join;
  game: string;
  options?: unknown;
  bots?: Array<BotPlayer>;
  pace?: Pace;
  start?: boolean;
};

export type OpenDraft = {
  version: number;
  files: Array<DraftFile>;
};

export type Pace = "relaxed" | "brisk" | "instant";

export type SavedDraft = {
  version?: number;
};

export type TrialOrder = {
  draft: string;
  room: NewRoom;
  moves: Array<unknown>;
};

export type Version = {
  draft: string;
  version: number;
  saved: number;
  label: Label;
};

export type WorkQuery = {
  draft: string;
  entry: string;
  prove?: boolean;
  report?: string;
};
