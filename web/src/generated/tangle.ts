// Generated from the C++ types by `inquest types`. Do not edit.

export type Action = ({ type: "rotate" } & Rotate)
  | ({ type: "flip" } & Flip)
  | ({ type: "add" } & Add)
  | { type: "trace" }
  | ({ type: "follow" } & Follow)
  | ({ type: "swap" } & Swap)
  | ({ type: "guess" } & Guess)
  | ({ type: "call" } & Call)
  | ({ type: "replace" } & Replace)
  | ({ type: "plant" } & Plant);

export type Add = {
  spot: Spot;
};

export type Added = {
  seat: number;
  spot: Spot;
  card: number;
};

export type Answered = {
  seat: number;
  asker: number;
  rule: Rule;
  fits: boolean;
};

export type Approach = {
  follow: Array<number>;
  cards: Array<number>;
};

export type Call = {
  target: number;
};

export type Called = {
  seat: number;
  target: number;
  payback: boolean;
  hit: boolean;
};

export type Captured = {
  seat: number;
  victim: number;
  card: number;
};

export type CardFace = {
  values: Array<Value>;
  name?: string;
  kind: Kind;
  becomes?: Demand;
};

export type Chain = {
  leaves: Facing;
  demand: Demand;
  routes: Array<Route>;
};

export type Demand = "height" | "clothes" | "accessory" | "height_and_clothes" | "any_clothes" | "two_alike" | "own_value";

export type DemandEntry = {
  demand: Demand;
  name: string;
  text: string;
};

export type Drew = {
  seat: number;
  card: number;
};

export type Ended = {
  winners: Array<number>;
};

export type Escape = {
  spot: Spot;
  routes: Array<Route>;
};

export type Event = ({ type: "drew" } & Drew)
  | ({ type: "turn_began" } & TurnBegan)
  | ({ type: "rotated" } & Rotated)
  | ({ type: "flipped" } & Flipped)
  | ({ type: "added" } & Added)
  | ({ type: "stopped" } & Stopped)
  | ({ type: "followed" } & Followed)
  | ({ type: "fled" } & Fled)
  | ({ type: "traced" } & Traced)
  | ({ type: "guessed" } & Guessed)
  | ({ type: "called" } & Called)
  | ({ type: "answered" } & Answered)
  | ({ type: "captured" } & Captured)
  | ({ type: "forfeited" } & Forfeited)
  | ({ type: "replaced" } & Replaced)
  | ({ type: "planted" } & Planted)
  | ({ type: "last_round" } & LastRound)
  | ({ type: "ended" } & Ended);

export type Facing = "up" | "right" | "down" | "left";

export type Family = "web" | "guessing" | "modifying" | "hand";

export type Fled = {
  seat: number;
  card: number;
  from: Spot;
  to: Spot;
};

export type Fleeing = {
  spot: Spot;
};

export type Flip = {
  spot: Spot;
};

export type Flipped = {
  seat: number;
  spot: Spot;
  card: number;
  face_up: boolean;
};

export type Follow = {
  route: number;
};

export type Followed = {
  seat: number;
  chain: number;
  route: number;
};

export type Following = {
  chain: number;
};

export type Forfeited = {
  seat: number;
};

export type Glossary = {
  values: Array<ValueEntry>;
  kinds: Array<KindEntry>;
  demands: Array<DemandEntry>;
  headquarters: Array<HeadquartersEntry>;
  levels: Array<LevelEntry>;
};

export type Guess = {
  follow: Array<number>;
  card: number;
  also?: number;
  target?: number;
  ask?: number;
};

export type Guessed = {
  seat: number;
  guess: Guess;
  payback: boolean;
  hit: boolean;
};

export type Headquarters = "precinct" | "fitting_room" | "laundry" | "hall_of_mirrors" | "confessional";

export type HeadquartersEntry = {
  headquarters: Headquarters;
  name: string;
  text: string;
  demands: Array<Demand>;
};

export type Hint = {
  steps: Array<HintStep>;
  rival: number;
  action?: Action;
};

export type HintStep = {
  text: string;
  reasons: Array<string>;
};

export type Kind = "arrow" | "diagonal" | "skip" | "multiarrow" | "rule_change" | "negate" | "flee" | "taxi" | "strict_research" | "wide_sweep" | "last_chance" | "buddy" | "out_of_service" | "silent_killer" | "unafraid" | "ego" | "repetitive" | "thingphobia" | "obsession" | "payback" | "wallflower" | "pyromaniac";

export type KindEntry = {
  kind: Kind;
  family: Family;
  name: string;
  text: string;
  level: number;
  arrows: Array<Spot>;
};

export type LastRound = {
  turn_limit: boolean;
};

export type Layout = {
  headquarters: Headquarters;
  facing: Facing;
  tiles: Array<Tile>;
};

export type LevelEntry = {
  name: string;
  text: string;
};

export type Modification = ({ type: "rotate" } & Rotate)
  | ({ type: "flip" } & Flip)
  | ({ type: "add" } & Add);

export type Modifying = {
  buddy?: Spot;
};

export type Options = {
  level: number;
  headquarters?: Headquarters;
  hints: boolean;
  short_game: boolean;
};

export type Over = {
  winners: Array<number>;
};

export type PayingBack = {
  seat: number;
};

export type Phase = ({ type: "modifying" } & Modifying)
  | ({ type: "following" } & Following)
  | ({ type: "fleeing" } & Fleeing)
  | { type: "guessing" }
  | ({ type: "replacing" } & Replacing)
  | ({ type: "planting" } & Planting)
  | ({ type: "paying_back" } & PayingBack)
  | ({ type: "over" } & Over);

export type Pick = Record<string, never>;

export type Plant = {
  spot: Spot;
};

export type Planted = {
  seat: number;
  spot: Spot;
  card: number;
};

export type Planting = {
  seat: number;
  card: number;
};

export type Player = {
  points: number;
  lost: number;
  turns_without_call: number;
};

export type Preview = {
  action: Modification;
  chains: Array<Chain>;
  modified: number;
  out_of_service: boolean;
  cover: number;
};

export type Question = ({ type: "to_modify" } & ToModify)
  | ({ type: "to_follow" } & ToFollow)
  | ({ type: "to_swap" } & ToSwap)
  | ({ type: "to_guess" } & ToGuess)
  | ({ type: "to_replace" } & ToReplace)
  | ({ type: "to_plant" } & ToPlant);

export type Remark = {
  verdict: Verdict;
  text: string;
};

export type Replace = {
  spots: Array<Spot>;
};

export type Replaced = {
  seat: number;
  spots: Array<Spot>;
  cards: Array<number>;
  removed: Array<number>;
};

export type Replacing = {
  seat: number;
  count: number;
  cold_trail: boolean;
};

export type Review = {
  turns: Array<ReviewedTurn>;
};

export type ReviewedTurn = {
  seat?: number;
  events: Array<Event>;
  web: Layout;
  chains: Array<Chain>;
  suspects: Array<number>;
  chance?: number;
  remarks: Array<Remark>;
  points: Array<number>;
  candidates: Array<Array<number>>;
};

export type Rotate = {
  spot: Spot;
  facing: Facing;
};

export type Rotated = {
  seat: number;
  spot: Spot;
  card?: number;
  facing: Facing;
};

export type Route = {
  path: Array<Spot>;
  demand: Demand;
  negated: boolean;
  rule?: Rule;
  powers: Array<Kind>;
  unknown: boolean;
};

export type Rule = {
  values: Array<Value>;
  needed: number;
  negated: boolean;
  text: string;
};

export type Scene = {
  options: Options;
  cards: Array<CardFace>;
  glossary: Glossary;
  turn_limit: number;
  points_to_end?: number;
  tip_off?: Trait;
};

export type Spot = {
  x: number;
  y: number;
};

export type Stopped = {
  seat: number;
  modified: number;
  out_of_service: boolean;
};

export type Swap = {
  spot: Spot;
};

export type Tile = {
  spot: Spot;
  card?: number;
  facing?: Facing;
  modified: boolean;
};

export type ToFollow = {
  chain: number;
  routes: Array<Route>;
};

export type ToGuess = {
  approaches: Array<Approach>;
  may_call: Array<number>;
  needs_target: boolean;
  may_sweep: boolean;
  one_answer: boolean;
  last_chance: boolean;
  payback: boolean;
};

export type ToModify = {
  previews: Array<Preview>;
  may_trace: boolean;
  buddy?: Spot;
};

export type ToPlant = {
  card: number;
  spots: Array<Spot>;
};

export type ToReplace = {
  count: number;
  spots: Array<Spot>;
};

export type ToSwap = {
  spot: Spot;
  escapes: Array<Escape>;
};

export type Traced = {
  routes: Array<Route>;
};

export type Trait = "height" | "clothes" | "accessory";

export type Turn = {
  number: number;
  active: number;
  modified: number;
  rotated_headquarters: boolean;
  out_of_service: boolean;
  previous_guess?: number;
  cold: number;
};

export type TurnBegan = {
  seat: number;
  turn: number;
};

export type Value = "little" | "medium" | "tall" | "dress" | "trousers" | "t_shirt" | "sweater" | "no_clothes" | "necklace" | "hat" | "boots" | "spear" | "smartphone" | "cutlery" | "no_accessory";

export type ValueEntry = {
  value: Value;
  trait: Trait;
  name: string;
};

export type Verdict = "missed_capture" | "better_guess" | "wasted" | "gave_away" | "deduced" | "lucky";

export type View = {
  seat?: number;
  suspect?: number;
  players: Array<Player>;
  web: Layout;
  chains: Array<Chain>;
  notebook: Array<Array<number>>;
  deck: number;
  reserve: number;
  last_round: boolean;
  turn: Turn;
  phase: Phase;
  question?: Question;
  suspects?: Array<number>;
};
