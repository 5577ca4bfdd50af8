import type { ComponentType, ReactNode } from "react";
import type { Campaign, Listing } from "../generated/protocol";

/** The generated types of one game. */
export type GameTypes = {
  Options: unknown;
  Pick: unknown;
  Scene: unknown;
  View: unknown;
  Event: unknown;
  Action: unknown;
};

export type Player = {
  name: string;
  avatar: string;
  bot: boolean;
  away: boolean;
  /** On this device. */
  here: boolean;
};

/** What a game's table is given. It is mounted afresh for each table, and for each seat unless all are one team. */
export type TableProps<G extends GameTypes> = {
  /** The table's id. */
  table: string;
  scene: G["Scene"];
  view: G["View"];
  events: G["Event"][];
  /** Undefined for a spectator. */
  seat: number | undefined;
  players: Player[];
  /** This game's cases, campaigns and the like. */
  works: Listing[];
  /** False while a move is on its way, and while a bot plays the seat. */
  mayAct: boolean;
  act: (action: G["Action"]) => void;
  /** Where all are one team, acts for another seat of this device. */
  actFor: (seat: number, action: G["Action"]) => void;
  /** Names what this seat is being asked. No other question, at any table, has the same name. */
  prompt: string;
  /** This seat's private notes, kept by the server. */
  notes: Record<string, unknown>;
  writeNote: (item: string, value: unknown) => void;
  /** Shared live by the whole table, and kept for its campaign. The last write of an item wins, and null deletes it. */
  teamNotes: Record<string, unknown>;
  writeTeamNote: (item: string, value: unknown) => void;
  askHint: () => Promise<unknown>;
  askReview: () => Promise<unknown>;
  /** The room's buttons for a finished game. */
  afterwards: ReactNode;
  /** On a shared screen, how to join. */
  invitation?: ReactNode;
};

/** What a game's part of the lobby is given. */
export type SetupProps<G extends GameTypes> = {
  options: G["Options"];
  /** Undefined unless this device is the host's. */
  setOptions: ((options: G["Options"]) => void) | undefined;
  /** The scene for the latest options that could be loaded. */
  scene: G["Scene"] | undefined;
  works: Listing[];
  /** The room's campaigns in this game. */
  campaigns: Campaign[];
  /** Every seat's pick, and a way to change those of this device. */
  seats: { name: string; bot: boolean; pick: G["Pick"]; setPick?: (pick: G["Pick"]) => void }[];
};

export type GameScreens<G extends GameTypes = GameTypes> = {
  Table: ComponentType<TableProps<G>>;
  Setup: ComponentType<SetupProps<G>>;
  Rules: ComponentType;
};

/** The server sends each game only its own types, so this is the one place where they are forgotten. */
export const defineScreens = <G extends GameTypes>(screens: GameScreens<G>) =>
  screens as unknown as GameScreens;

/** The box: all that the home page needs, without loading the game. */
export type GameBox = {
  id: string;
  title: string;
  tagline: string;
  players: string;
  age: string;
  length: string;
  cover: string;
  /** One team with no secrets between its players, so a shared device is not handed over. */
  oneTeam?: boolean;
  /** No bots are offered. */
  peopleOnly?: boolean;
  /** In such a game, the option under which one who is away can hold the others up. */
  votingOption?: string;
  /** In a game of written cases, the option that names the case. */
  caseOption?: string;
  /** The value of that option which asks for a different case each time. */
  newCase?: string;
  /** The case that teaches the game, which a device's first game alone starts with. */
  tutorial?: string;
  /** For other kinds of work, the option that names each. */
  workOptions?: Record<string, string>;
  open: () => Promise<{ default: GameScreens }>;
};

export const artUrl = (id: string) => `/art/${id}`;

export const isPlayable = ({ problems, draft }: Listing) => draft || problems.length === 0;
