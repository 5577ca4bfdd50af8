// Generated from the C++ types by `inquest types`. Do not edit.

export type Advice = {
  cards: Array<number>;
};

export type AdviceQuery = {
  pad: Pad;
  naming?: number;
};

export type Analysis = ({ type: "odds" } & Odds)
  | ({ type: "unranked" } & Unranked)
  | ({ type: "uncounted" } & Uncounted)
  | ({ type: "clash" } & Clash);

export type CardList = {
  categories: Array<Category>;
  remarks: Array<string>;
  headed: boolean;
};

export type CardSet = {
  title: string;
  categories: Array<Category>;
  extras: Array<Category>;
};

export type Category = {
  name: string;
  cards: Array<string>;
};

export type Clash = {
  turns: Array<number>;
  hand: boolean;
  face_up: boolean;
  repairs: Array<Repair>;
  more: boolean;
  resizes: Array<Resize>;
};

export type Envelope = {
  cards: Array<number>;
  odds: number;
};

export type Exported = {
  text: string;
};

export type Fact = {
  owner: number;
  card: number;
  held: boolean;
};

export type Grid = Array<Array<number | null>>;

export type Guess = {
  by: number;
  cards: Array<number>;
  shown_by?: number;
  card?: number;
  passed?: Array<number>;
};

export type GuessToAll = {
  by: number;
  cards: Array<number>;
  shows: Array<Show>;
  passed?: Array<number>;
};

export type Imported = {
  pad?: Pad;
  problems: Array<Problem>;
};

export type Odds = {
  grid: Grid;
  deals: string;
  likeliest: Array<Envelope>;
  remaining: number;
};

export type Pad = {
  categories: Array<Category>;
  players: Array<Player>;
  me?: number;
  hand: Array<number>;
  face_up: Array<number>;
  turns: Array<Turn>;
  face_down?: number;
  everyone_shows?: boolean;
};

export type Player = {
  name: string;
  cards: number;
};

export type Problem = {
  file: string;
  line: number;
  column: number;
  cause: string;
  fix: string;
};

export type Reason = {
  text: string;
  depth: number;
};

export type Repair = {
  turn: number;
  replacement?: Turn;
};

export type Resize = {
  from: number;
  to: number;
  cards: number;
};

export type Show = {
  player: number;
  card?: number;
};

export type ShowAdvice = {
  card: number;
  reason: string;
};

export type ShowQuery = {
  pad: Pad;
  by: number;
  cards: Array<number>;
};

export type Turn = ({ type: "guess" } & Guess)
  | ({ type: "wrong_accusation" } & WrongAccusation)
  | ({ type: "fact" } & Fact)
  | ({ type: "guess_to_all" } & GuessToAll);

export type Uncounted = {
  grid: Grid;
  reason: string;
};

export type Unranked = {
  grid: Grid;
  deals: string;
  reason?: string;
};

export type Why = {
  proved: boolean;
  verdict: string;
  steps: Array<Reason>;
  open: Array<string>;
  rests_on: Array<string>;
};

export type WhyQuery = {
  pad: Pad;
  card: number;
  owner?: number;
};

export type WrongAccusation = {
  by: number;
  cards: Array<number>;
};
