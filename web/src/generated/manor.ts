// Generated from the C++ types by `inquest types`. Do not edit.

export type Accuse = {
  theory: Theory;
};

export type Accused = {
  seat: number;
  theory: Theory;
  right: boolean;
};

export type Action = { type: "roll" }
  | ({ type: "walk" } & Walk)
  | ({ type: "dash" } & Dash)
  | { type: "take_passage" }
  | ({ type: "guess" } & Guess)
  | ({ type: "show" } & Show)
  | { type: "pass" }
  | ({ type: "accuse" } & Accuse)
  | { type: "end_turn" };

export type Approach = {
  room: number;
  stop: number;
  remaining: number;
};

export type Board = {
  rows: Array<string>;
  rooms: number;
  doors: Array<Door>;
  starts: Array<Square>;
  passages: Array<Passage>;
};

export type CardFace = {
  name: string;
  category: Category;
  picture?: string;
  plan?: string;
  floor?: string;
};

export type CardOdds = {
  seats: Array<number>;
  envelope: number;
};

export type CardSet = {
  name: string;
  blurb: string;
  theme: Theme;
  cards: Array<CardFace>;
};

export type Category = "room" | "suspect" | "weapon" | "motive";

export type Clue = {
  turn: number;
  by: number;
  theory: Theory;
  accused: boolean;
  passed: Array<number>;
  shown_by?: number;
  shown?: number;
};

export type Colour = "red" | "blue" | "green" | "yellow" | "purple" | "orange";

export type DailyPuzzle = {
  day: number;
  set: CardSet;
  puzzle: Puzzle;
};

export type Dash = {
  room: number;
};

export type Deduction = {
  card: number;
  seat?: number;
  held: boolean;
  verdict: string;
  proof: Array<ProofStep>;
};

export type Door = {
  outside: Square;
  inside: Square;
  room: number;
};

export type Event = ({ type: "turn_began" } & TurnBegan)
  | ({ type: "rolled" } & Rolled)
  | ({ type: "moved" } & Moved)
  | ({ type: "guessed" } & Guessed)
  | ({ type: "passed" } & Passed)
  | ({ type: "showed" } & Showed)
  | ({ type: "accused" } & Accused);

export type Grade = "easy" | "medium" | "hard" | "fiendish";

export type Guess = {
  theory: Theory;
};

export type Guessed = {
  seat: number;
  theory: Theory;
};

export type Hint = {
  odds?: Array<CardOdds>;
  deductions: Array<Deduction>;
  suggestion: Suggestion;
};

export type InRoom = {
  room: number;
};

export type MayGuess = {
  room: number;
};

export type Moved = {
  seat: number;
  how: Travel;
  path: Array<Place>;
};

export type Moving = {
  dice: Array<number>;
};

export type Options = {
  card_set: string;
  layout: string;
  board: boolean;
  motives: boolean;
  auto_pass: boolean;
  hints: boolean;
  accuse_after_guess: boolean;
};

export type Over = {
  winner?: number;
};

export type Passage = {
  one: number;
  other: number;
};

export type Passed = {
  seat: number;
  asker: number;
  theory: Theory;
};

export type Phase = { type: "turn_start" }
  | ({ type: "moving" } & Moving)
  | ({ type: "may_guess" } & MayGuess)
  | ({ type: "showing" } & Showing)
  | { type: "may_accuse" }
  | ({ type: "over" } & Over);

export type Pick = {
  character?: number;
  colour?: Colour;
};

export type Place = ({ type: "square" } & Square)
  | ({ type: "in_room" } & InRoom);

export type PlayerView = {
  character: number;
  colour: Colour;
  hand_size: number;
  accused_wrongly: boolean;
  place?: Place;
  hand?: Array<number>;
};

export type ProofStep = {
  text: string;
  depth: number;
};

export type Puzzle = {
  seat: number;
  turn: number;
  hand: Array<number>;
  hand_sizes: Array<number>;
  clues: Array<Clue>;
  card: number;
  holder?: number;
  proof: Array<ProofStep>;
  depth: number;
  grade: Grade;
};

export type Question = ({ type: "to_begin" } & ToBegin)
  | ({ type: "to_move" } & ToMove)
  | ({ type: "to_guess" } & ToGuess)
  | ({ type: "to_show" } & ToShow)
  | { type: "to_conclude" };

export type Reach = {
  place: Place;
  steps: number;
  from: number;
  may_stop: boolean;
};

export type Review = {
  envelope: Theory;
  players: Array<ReviewedPlayer>;
  turns: Array<ReviewedTurn>;
  puzzles: Array<Puzzle>;
};

export type ReviewedAccusation = {
  theory: Theory;
  right: boolean;
  chance?: number;
  solutions?: number;
};

export type ReviewedGuess = {
  theory: Theory;
  passed: Array<number>;
  shown_by?: number;
  shown?: number;
  wasted?: Waste;
  better?: Theory;
};

export type ReviewedPlayer = {
  hand: Array<number>;
  could_know?: number;
  proof: Array<ProofStep>;
};

export type ReviewedTurn = {
  seat?: number;
  dice?: Array<number>;
  moves: Array<Moved>;
  guess?: ReviewedGuess;
  accusation?: ReviewedAccusation;
  places: Array<Place>;
  solutions: Array<number | null>;
};

export type Rolled = {
  seat: number;
  dice: Array<number>;
};

export type Scene = {
  options: Options;
  set: CardSet;
  board?: Board;
};

export type Show = {
  card: number;
};

export type Showed = {
  seat: number;
  asker: number;
  theory: Theory;
  card?: number;
};

export type Showing = {
  theory: Theory;
  asked: number;
};

export type Square = {
  x: number;
  y: number;
};

export type Suggestion = {
  text: string;
  guess?: Theory;
  reasons: Array<string>;
};

export type Theme = {
  ground: string;
  corridor: string;
  wall: string;
  accent: string;
};

export type Theory = {
  suspect: number;
  weapon: number;
  room: number;
  motive?: number;
};

export type ToBegin = {
  guess_in?: number;
  passage_to?: number;
};

export type ToGuess = {
  room?: number;
};

export type ToMove = {
  reach: Array<Reach>;
  approaches: Array<Approach>;
  dash_to: Array<number>;
};

export type ToShow = {
  cards: Array<number>;
};

export type Travel = "walked" | "dashed" | "passage" | "pulled";

export type TurnBegan = {
  seat: number;
  turn: number;
};

export type View = {
  seat?: number;
  players: Array<PlayerView>;
  active: number;
  turn: number;
  phase: Phase;
  question?: Question;
  envelope?: Theory;
};

export type Walk = {
  path: Array<Place>;
};

export type Waste = "answer_known" | "already_solved";
