// Generated from the C++ types by `inquest types`. Do not edit.

export type Accuse = {
  card: number;
};

export type Action = ({ type: "declare" } & Declare)
  | { type: "roll" }
  | ({ type: "walk" } & Walk)
  | { type: "decode" }
  | ({ type: "reveal" } & Reveal)
  | ({ type: "clear" } & Clear)
  | { type: "end_turn" }
  | ({ type: "accuse" } & Accuse);

export type Alibi = {
  card: number;
  clue: Clue;
};

export type Approach = {
  site: number;
  stop: Square;
  remaining: number;
};

export type CardView = {
  standing: Standing;
  suspect?: Suspect;
};

export type Checking = {
  clue?: Clue;
};

export type Clear = {
  card: number;
};

export type Cleared = {
  card: number;
};

export type Clue = {
  thing: Thing;
  worn: boolean;
};

export type Declare = {
  goal: Goal;
};

export type Decoded = {
  clue: Clue;
};

export type Decoding = {
  thing: Thing;
};

export type Ended = {
  over: Over;
};

export type Ending = "accused" | "one_left" | "escaped";

export type Event = ({ type: "turn_began" } & TurnBegan)
  | ({ type: "rolled" } & Rolled)
  | ({ type: "fox_ran" } & FoxRan)
  | ({ type: "walked" } & Walked)
  | ({ type: "found" } & Found)
  | ({ type: "decoded" } & Decoded)
  | ({ type: "revealed" } & Revealed)
  | ({ type: "cleared" } & Cleared)
  | ({ type: "ended" } & Ended);

export type Face = "eye" | "paw" | "two_paws";

export type Found = {
  thing: Thing;
};

export type FoxRan = {
  to: number;
};

export type Goal = "clues" | "suspects";

export type Hint = {
  clues: Array<Clue>;
  possible: Array<number>;
  alibis: Array<Alibi>;
  hidden: number;
  advice?: Action;
};

export type Lesson = {
  clue: Clue;
  ruled_out: Array<number>;
};

export type Marker = {
  site: number;
  thing: Thing;
  worn?: boolean;
};

export type Options = {
  fox_speed: number;
  help: boolean;
  memory: boolean;
  fresh_wardrobe: boolean;
  hints: boolean;
};

export type Over = {
  ending: Ending;
  thief: number;
  named?: number;
};

export type Phase = { type: "choosing" }
  | ({ type: "rolling" } & Rolling)
  | ({ type: "walking" } & Walking)
  | ({ type: "decoding" } & Decoding)
  | ({ type: "revealing" } & Revealing)
  | ({ type: "checking" } & Checking)
  | ({ type: "over" } & Over);

export type Pick = Record<string, never>;

export type Question = ({ type: "to_choose" } & ToChoose)
  | { type: "to_roll" }
  | ({ type: "to_walk" } & ToWalk)
  | { type: "to_decode" }
  | { type: "to_reveal" }
  | { type: "to_check" };

export type Reveal = {
  card: number;
};

export type Revealed = {
  card: number;
  suspect: Suspect;
};

export type Revealing = {
  left: number;
};

export type Review = {
  lessons: Array<Lesson>;
  left: Array<number>;
  cleared_too_soon: Array<number>;
};

export type Rolled = {
  roll: Rolling;
};

export type Rolling = {
  goal: Goal;
  dice: Array<Face>;
  rolls: number;
};

export type Scene = {
  options: Options;
  board_size: number;
  trail_length: number;
  camp: Square;
  sites: Array<Square>;
};

export type Square = {
  x: number;
  y: number;
};

export type Standing = "hidden" | "face_up" | "cleared";

export type Suspect = {
  fox: number;
  outfit: Array<Thing>;
};

export type Thing = "hat" | "glasses" | "scarf" | "flower" | "umbrella" | "balloon" | "boots" | "cape" | "bow" | "shirt" | "medal" | "tutu";

export type ToChoose = {
  goals: Array<Goal>;
};

export type ToWalk = {
  reach: Array<Square>;
  approaches: Array<Approach>;
};

export type TurnBegan = {
  seat: number;
};

export type View = {
  cards: Array<CardView>;
  markers: Array<Marker>;
  pawns: Array<Square>;
  fox: number;
  active: number;
  turn: number;
  phase: Phase;
  question?: Question;
  to_clear?: Array<Alibi>;
};

export type Walk = {
  to: Square;
};

export type Walked = {
  seat: number;
  path: Array<Square>;
};

export type Walking = {
  steps: number;
};
