// Generated from the C++ types by `inquest types`. Do not edit.

export type Act = {
  table: string;
  seat: number;
  prompt: number;
  action: unknown;
  seen?: Array<TeamNote>;
};

export type Admit = {
  member: number;
  as?: number;
};

export type AskHint = {
  seat: number;
};

export type Assurance = {
  proved: boolean;
  checked: string;
  unchecked: string;
};

export type BotInfo = {
  name: string;
  about: string;
};

export type BotPlayer = {
  level: string;
  name: string;
};

export type Campaign = {
  id: string;
  name: string;
  game: string;
  story: string;
  chapters: Array<Chapter>;
  head?: number;
};

export type CarryOnFrom = {
  campaign: string;
  chapter: number;
};

export type Catalog = {
  games: Array<GameEntry>;
  works: Array<Listing>;
  address?: string;
};

export type Chair = {
  members: Array<number>;
  bot: BotPlayer;
  by_bot: boolean;
  pick: unknown;
};

export type Change = "added" | "replaced" | "unchanged" | "differs";

export type Chapter = {
  table: string;
  work: string;
  title: string;
  after?: number;
  ending?: Ending;
};

export type ChatLine = {
  number: number;
  speaker?: string;
  avatar?: string;
  text: string;
  request: string;
};

export type ClaimMove = {
  pass: string;
};

export type ClientMessage = {
  id: string;
  request: Request;
};

export type Configure = {
  game: string;
  options?: unknown;
};

export type DeviceKey = {
  key: string;
};

export type DeviceQuery = {
  key?: string;
};

export type Dismissal = "removed" | "unavailable" | "busy";

export type Dismissed = {
  reason: string;
  cause: Dismissal;
};

export type Done = {
  id: string;
  value?: unknown;
};

export type EarlierPlayer = {
  seat: number;
  names: Array<string>;
  until_event: number;
};

export type Ending = {
  won: boolean;
  score?: number;
};

export type Enter = {
  room: string;
  key?: string;
};

export type ExportQuery = {
  game: string;
  kind: string;
  id: string;
};

export type FoundRooms = {
  rooms: Array<StoredRoom>;
  total: number;
};

export type Founded = {
  code: string;
};

export type GameEntry = {
  info: GameInfo;
  bots: Array<BotInfo>;
  options: unknown;
};

export type GameInfo = {
  id: string;
  title: string;
  rules_version: number;
  fewest_seats: number;
  most_seats: number;
  usual_seats: number;
  usual_bot: string;
  one_team: boolean;
  people_only: boolean;
};

export type HandSeat = {
  seat: number;
  to_bot: boolean;
};

export type HostKey = {
  key: string;
};

export type HostingClaim = {
  key: string;
  room: string;
  pass: string;
};

export type HostingLink = {
  path: string;
};

export type HostingQuery = {
  room: string;
};

export type ImportReport = {
  works: Array<Imported>;
  problems: Array<Problem>;
  error?: string;
};

export type Imported = {
  game: string;
  kind: string;
  id: string;
  title: string;
  change: Change;
  replaces?: string;
};

export type Join = {
  name: string;
  avatar: string;
  pick?: unknown;
};

export type LibraryAccess = {
  host: boolean;
  largest_upload: number;
};

export type ListedPerson = {
  name: string;
  avatar: string;
  here: boolean;
};

export type Listing = {
  path: string;
  game: string;
  kind: string;
  id: string;
  title: string;
  problems: Array<Problem>;
  blurb?: string;
  cover?: string;
  contents?: Array<string>;
  difficulty?: number;
  introduction?: string;
  draft: boolean;
  warnings: Array<Problem>;
  assurance?: Assurance;
};

export type NameCampaign = {
  campaign: string;
  name: string;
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

export type Note = {
  seat: number;
  item: string;
  value: unknown;
};

export type OfferMove = {
  member: number;
};

export type OwnRoom = {
  code: string;
  game: string;
  people: Array<ListedPerson>;
  campaign?: string;
  on_campaign: boolean;
  status: RoomStatus;
  last_played: string;
};

export type Pace = "relaxed" | "brisk" | "instant";

export type PassHosting = {
  member: number;
};

export type Person = {
  id: number;
  name: string;
  avatar: string;
  online: boolean;
  here: boolean;
  watcher: boolean;
  namesake?: number;
};

export type PlayedGame = {
  finished: string;
  won: boolean;
  score?: number;
  case_title?: string;
};

export type Problem = {
  file: string;
  line: number;
  column: number;
  cause: string;
  fix: string;
};

export type Refused = {
  id: string;
  reason: string;
};

export type Removal = {
  id: string;
};

export type Remove = {
  member: number;
};

export type RemoveSeat = {
  seat: number;
};

export type Rename = {
  member: number;
  name: string;
  avatar: string;
};

export type Request = ({ type: "enter" } & Enter)
  | { type: "ping" }
  | ({ type: "join" } & Join)
  | ({ type: "admit" } & Admit)
  | ({ type: "rename" } & Rename)
  | ({ type: "remove" } & Remove)
  | ({ type: "pass_hosting" } & PassHosting)
  | ({ type: "offer_move" } & OfferMove)
  | ({ type: "claim_move" } & ClaimMove)
  | ({ type: "say" } & Say)
  | ({ type: "sit" } & Sit)
  | ({ type: "hand_seat" } & HandSeat)
  | ({ type: "set_bot" } & SetBot)
  | ({ type: "set_pick" } & SetPick)
  | { type: "add_seat" }
  | ({ type: "remove_seat" } & RemoveSeat)
  | ({ type: "set_pace" } & SetPace)
  | ({ type: "configure" } & Configure)
  | { type: "start" }
  | { type: "close_table" }
  | ({ type: "act" } & Act)
  | ({ type: "write_note" } & WriteNote)
  | ({ type: "write_team_note" } & WriteTeamNote)
  | ({ type: "ask_hint" } & AskHint)
  | { type: "ask_review" }
  | ({ type: "name_campaign" } & NameCampaign)
  | ({ type: "carry_on_from" } & CarryOnFrom);

export type Restored = {
  rooms: number;
  skipped: number;
};

export type RoomSearch = {
  text: string;
};

export type RoomStatus = "lobby" | "playing" | "over";

export type RoomView = {
  code: string;
  people: Array<Person>;
  host: number;
  game: string;
  options: unknown;
  chairs: Array<Chair>;
  pace: Pace;
  table?: string;
  fault?: string;
  campaigns: Array<Campaign>;
  may_host: boolean;
  trial_of?: string;
};

export type Say = {
  member: number;
  text: string;
};

export type SceneQuery = {
  game: string;
  options: unknown;
};

export type Score = {
  name: string;
  game: string;
  level: string;
  wins: number;
  losses: number;
  wrong_accusations: number;
  games: Array<PlayedGame>;
};

export type ScoresQuery = {
  key: string;
  reset?: string;
  remove?: string;
};

export type SeatView = {
  seat?: number;
  prompt: number;
  asked: boolean;
  over: boolean;
  view: unknown;
  first_event: number;
  events: unknown;
  chat_ban?: string;
  earlier_players?: Array<EarlierPlayer>;
};

export type ServerMessage = Array<Update>;

export type SetBot = {
  seat: number;
  bot: BotPlayer;
};

export type SetPace = {
  pace: Pace;
};

export type SetPick = {
  seat: number;
  pick: unknown;
};

export type Sit = {
  member: number;
  seat?: number;
};

export type StoredRoom = {
  code: string;
  game: string;
  people: Array<string>;
  last_played: string;
  campaign?: string;
};

export type TableOpened = {
  table: string;
  scene: unknown;
};

export type TeamNote = {
  item: string;
  value: unknown;
};

export type Update = ({ type: "done" } & Done)
  | ({ type: "refused" } & Refused)
  | ({ type: "dismissed" } & Dismissed)
  | ({ type: "room_view" } & RoomView)
  | ({ type: "table_opened" } & TableOpened)
  | ({ type: "seat_view" } & SeatView)
  | ({ type: "note" } & Note)
  | ({ type: "team_note" } & TeamNote)
  | ({ type: "chat_line" } & ChatLine);

export type WriteNote = {
  table: string;
  seat: number;
  item: string;
  value: unknown;
  base?: unknown;
};

export type WriteTeamNote = {
  table: string;
  item: string;
  value: unknown;
  base?: unknown;
};
