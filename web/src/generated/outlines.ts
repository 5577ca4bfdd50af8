// Generated from the C++ types by `inquest types`. Do not edit.

export type Approach = {
  lead: number;
  moves: Array<unknown>;
};

export type CaseGrid = {
  unknowns: Array<UnknownGrid>;
  questions: Array<QuestionGrid>;
};

export type CaseMap = {
  cards: Array<MapCard>;
  links: Array<MapLink>;
  routes: Array<EvidenceRoute>;
};

export type EvidenceRoute = {
  question: string;
  evidence: Array<number>;
  way: Array<number>;
};

export type GridRow = {
  label: string;
  values: Array<Possibility>;
};

export type MapCard = {
  name: string;
  kind: string;
  reachable: boolean;
};

export type MapLink = {
  from: number;
  to: number;
  by: string;
};

export type Possibility = {
  text: string;
  open: Array<boolean>;
};

export type QuestionGrid = {
  options: GridRow;
  suggestions: Array<Suggestion>;
};

export type Suggestion = {
  fact: string;
  leaves: number;
};

export type UnknownGrid = {
  name: string;
  rows: Array<GridRow>;
};
