import type { ComponentType, ReactNode } from "react";
import type { Campaign, Listing } from "../generated/protocol";
import { transport } from "../transport";

/** The generated types of one game. */
export type GameTypes = {
  Options: unknown;
  Pick: unknown;
  Scene: unknown;
  View: unknown;
  Event: unknown;
  Action: unknown;
  /** A game that gives no hints, or no review, leaves these out. */
  Hint?: unknown;
  Review?: unknown;
};

export type Player = {
  name: string;
  avatar: string;
  bot: boolean;
  away: boolean;
  /** On this device. */
  here: boolean;
};

/**
 * A value of null deletes the item. `base` is the version that the edit began from, or {} for none, and the server
 * merges the edit with any made since. It is the version now on screen unless given, and null overwrites instead.
 * Resolves to what the server then holds, or to undefined if that is not known, as after a refusal.
 */
export type WriteNote = (item: string, value: unknown, base?: unknown) => Promise<unknown>;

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
  /** Who had the seat when one of `events` happened, if it has changed hands since. */
  formerName: (seat: number, event: G["Event"] | undefined) => string | undefined;
  /** This game's cases, campaigns and the like. */
  works: Listing[];
  /** False while a move is on its way, and while a bot plays the seat. */
  mayAct: boolean;
  /** `fromNotes` names team notes that the move was made from. It is refused if they are no longer as shown. */
  act: (action: G["Action"], fromNotes?: string[]) => void;
  /** Where all are one team, acts for another seat of this device. */
  actFor: (seat: number, action: G["Action"]) => void;
  /** Names what this seat is being asked. No other question, at any table, has the same name. */
  prompt: string;
  /** This seat's private notes, kept by the server. */
  notes: Record<string, unknown>;
  writeNote: WriteNote;
  /** The items that are shown as written here, but that the server does not have yet. */
  unsentNotes: ReadonlySet<string>;
  /** Shared live by the whole table, and kept for its campaign. */
  teamNotes: Record<string, unknown>;
  writeTeamNote: WriteNote;
  unsentTeamNotes: ReadonlySet<string>;
  /** The same at every table that has these team notes. */
  teamNotesId: string;
  askHint: () => Promise<G["Hint"]>;
  askReview: () => Promise<G["Review"]>;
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

/** What the host is asked once in a room, before the first game starts. */
export type StartQuestion<Options> = {
  title: string;
  answers: { label: string; about: string; options: Options }[];
};

export type GameScreens<G extends GameTypes = GameTypes> = {
  Table: ComponentType<TableProps<G>>;
  Setup: ComponentType<SetupProps<G>>;
  Rules: ComponentType;
  /** The choices that matter most, in a few words each. They are shown above Start. */
  summarise: (setup: SetupProps<G>) => (string | false | undefined)[];
  askBeforeStart?: (setup: SetupProps<G>) => StartQuestion<G["Options"]> | undefined;
  /** Whether a player who is away can hold the others up. Unless a game says otherwise, they can. */
  waitsForAbsent?: (view: G["View"]) => boolean;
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
  /** In a game of written cases, the option that names the case. */
  caseOption?: string;
  /** That option may also be `newCase` or `dailyCase`. */
  generatesCases?: boolean;
  /** The case that teaches the game, which a device's first game starts with. */
  tutorial?: string;
  /** No case needs an earlier one, so a new room starts with the first that this device has not played. */
  casesStandAlone?: boolean;
  /** Options that depend on who is playing tonight, and so are not carried to a new room. */
  perRoomOptions?: string[];
  /** In a game without cases, the options that a device's first game starts with. */
  firstOptions?: Record<string, unknown>;
  /** For other kinds of work, the option that names each. */
  workOptions?: Record<string, string>;
  /** Options with which any work can be played alone, for one that suits no other. */
  plainOptions?: Record<string, unknown>;
};

/** In place of a case's id, these ask for a different case each time, and for the day's case. */
export const newCase = ":new";
export const dailyCase = ":today";

export const generatedCases = [
  { id: newCase, title: "A new case", about: "Made for you now" },
  { id: dailyCase, title: "Today’s case", about: "The same for everyone" },
];

export const generatedCase = (caseId: unknown) => generatedCases.find(({ id }) => id === caseId);

export const artUrl = (id: string) => transport.pictureUrl(id);

export const isPlayable = ({ problems, draft }: Listing) => draft || problems.length === 0;
