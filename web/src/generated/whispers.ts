// Generated from the C++ types by `inquest types`. Do not edit.

export type Action = { type: "ready" }
  | ({ type: "retell" } & Retell)
  | ({ type: "write" } & Write)
  | { type: "ask_again" }
  | { type: "close" }
  | ({ type: "answer" } & Answer);

export type Answer = {
  options: Array<number>;
};

export type Answered = {
  seat: number;
};

export type Arrow = {
  round: number;
  from: number;
  to: number;
  channel: Channel;
  progress: Progress;
};

export type AskedAgain = {
  listener: number;
};

export type Band = "poor" | "fair" | "good" | "perfect";

export type Card = {
  page: Page;
  facts: Array<Statement>;
};

export type Channel = "aloud" | "message" | "statements";

export type Closed = {
  from: number;
  to: number;
};

export type Compose = {
  to: number;
  again: boolean;
  previous?: Retell;
  most_statements: number;
};

export type Deduction = {
  conclusion: string;
  facts: Array<number>;
  steps: Array<number>;
};

export type Ending = {
  score: number;
  band: Band;
  answers: Array<Array<number>>;
  solutions: Array<Solution>;
  cards: Array<Card>;
  epilogue: Page;
  bands: Array<ScoreBand>;
};

export type Event = ({ type: "readied" } & Readied)
  | ({ type: "round_began" } & RoundBegan)
  | ({ type: "said" } & Said)
  | ({ type: "asked_again" } & AskedAgain)
  | ({ type: "closed" } & Closed)
  | { type: "notes_opened" }
  | { type: "riddles_asked" }
  | ({ type: "answered" } & Answered)
  | ({ type: "scored" } & Scored);

export type Fate = "kept" | "changed" | "lost" | "unrecorded";

export type Function = {
  over: Array<number>;
  range: number;
  all_different: boolean;
  table?: Array<number>;
  definition?: Term;
};

export type Hint = {
  ruled_out: Array<Array<number>>;
};

export type Hop = {
  telling: number;
  fate: Fate;
  became?: Statement;
};

export type Journey = {
  fact: Statement;
  hops: Array<Hop>;
};

export type Language = {
  sets: Array<WordList>;
  sentences: Array<Sentence>;
  world: World;
};

export type Listen = {
  from: number;
  words?: Words;
  may_ask_again: boolean;
};

export type Op = "number" | "slot" | "apply" | "plus" | "minus" | "remainder" | "gap" | "equal" | "less" | "negation" | "both" | "either" | "some" | "count";

export type Option = {
  text: string;
  meaning: Term;
};

export type Options = {
  case_id: string;
  difficulty: number;
  apart: Array<number>;
  hints: boolean;
};

export type Page = {
  text: Array<Array<Span>>;
  picture?: Picture;
};

export type Pattern = {
  texts: Array<string>;
  blanks: Array<number>;
};

export type Pick = Record<string, never>;

export type Picture = {
  file?: string;
  svg?: string;
  description: string;
};

export type Progress = "to_come" | "speaking" | "listening" | "done";

export type Question = { type: "read_card" }
  | ({ type: "compose" } & Compose)
  | ({ type: "write_message" } & WriteMessage)
  | ({ type: "listen" } & Listen)
  | { type: "make_notes" }
  | { type: "solve" };

export type Readied = {
  seat: number;
};

export type Retell = {
  own_card: boolean;
  statements: Array<Statement>;
};

export type Review = {
  tellings: Array<Telling>;
  journeys: Array<Journey>;
  deductions: Array<Array<Deduction>>;
};

export type Riddle = {
  ask: string;
  options: Array<Option>;
};

export type RoundBegan = {
  round: number;
};

export type Said = {
  round: number;
  from: number;
  to: number;
  words: Words;
};

export type Scene = {
  options: Options;
  title: string;
  difficulty: number;
  cover?: string;
  agents: Array<string>;
  prologue: Page;
  language: Language;
  givens: Array<Term>;
  top_score: number;
};

export type Schedule = {
  first: number;
  clockwise: boolean;
};

export type ScoreBand = {
  band: Band;
  lowest: number;
  highest: number;
};

export type Scored = {
  score: number;
};

export type Sentence = {
  pattern: Pattern;
  meaning: number;
};

export type Solution = {
  answer: number;
  text: Array<Array<Span>>;
};

export type Span = {
  text: string;
  bold: boolean;
  italic: boolean;
};

export type Stage = "reading" | "whispering" | "noting" | "answering" | "over";

export type Statement = {
  whose: number;
  sentence: number;
  words: Array<number>;
};

export type Telling = {
  round: number;
  from: number;
  to: number;
  words?: Words;
};

export type Term = {
  op: Op;
  value: number;
  parts: Array<Term>;
};

export type View = {
  seat?: number;
  stage: Stage;
  round?: number;
  schedule: Schedule;
  arrows: Array<Arrow>;
  waiting: Array<number>;
  card?: Card;
  question?: Question;
  riddles: Array<Riddle>;
  answer?: Answer;
  ending?: Ending;
};

export type WordList = {
  name: string;
  words: Array<string>;
};

export type Words = {
  statements: Array<Statement>;
  message?: string;
};

export type World = {
  sets: Array<Array<number>>;
  functions: Array<Function>;
};

export type Write = {
  message: string;
};

export type WriteMessage = {
  to: number;
  again?: string;
  longest_message: number;
};
