// Generated from the C++ types by `inquest types`. Do not edit.

export type Acted = {
  seat: number;
  action: Action;
};

export type Action = ({ type: "follow" } & Follow)
  | ({ type: "dig" } & Dig)
  | ({ type: "choose" } & Choose)
  | { type: "write_report" }
  | ({ type: "perform" } & Perform)
  | ({ type: "second_look" } & SecondLook)
  | { type: "favour" }
  | ({ type: "improvise" } & Improvise)
  | ({ type: "rally" } & Rally)
  | { type: "end_day" }
  | { type: "close_case" }
  | ({ type: "file_signature" } & FileSignature)
  | { type: "ask_for_hint" }
  | ({ type: "submit" } & Submit)
  | ({ type: "vote" } & Vote)
  | ({ type: "confront" } & Confront)
  | ({ type: "lock" } & Lock);

export type ActionOffer = {
  action: string;
  offer: string;
  cost: Cost;
  barred?: string;
  overtime?: Overtime;
};

export type Amount = {
  token: string;
  count: number;
};

export type Answer = {
  option?: number;
  words?: Array<string>;
  cites?: Array<string>;
};

export type Area = {
  name: string;
  kind: AreaKind;
  x: number;
  y: number;
  width: number;
  height: number;
};

export type AreaKind = "room" | "passage" | "outside";

export type Asked = {
  ask: string;
  options: Array<string>;
  main: boolean;
  points: number;
  sentence?: Sentence;
  citing?: Citing;
};

export type Block = ({ type: "paragraph" } & Paragraph)
  | ({ type: "heading" } & Heading)
  | ({ type: "quote" } & Quote)
  | ({ type: "tip" } & Tip)
  | ({ type: "speech" } & Speech)
  | ({ type: "list" } & List)
  | ({ type: "table" } & Table)
  | ({ type: "picture" } & Picture)
  | { type: "scene_break" }
  | ({ type: "floor_plan" } & FloorPlan);

export type ChoiceOption = {
  paper: string;
  title: string;
  lead?: number;
  place?: Place;
  usual_hours?: HourRange;
  cost: Cost;
  overtime?: Overtime;
};

export type Choose = {
  paper: string;
};

export type Citing = {
  most: number;
  points: number;
};

export type Confront = {
  paper: string;
  line: number;
  with: string;
};

export type Confronted = {
  witness: string;
  picture?: string;
  challenge: Confront;
  reply?: Array<Block>;
  tries_left: number;
};

export type Cost = {
  tokens: Array<Amount>;
  hours: number;
  travel_hours: number;
};

export type DayBegan = {
  day: number;
};

export type Dig = {
  lead: number;
};

export type DigOffer = {
  lead: number;
  skill: Skill;
  offer: string;
  left_behind: boolean;
  barred?: string;
  spends: Skill;
};

export type Ending = "out_of_days" | "stress" | "by_choice";

export type Event = ({ type: "remembered" } & Remembered)
  | ({ type: "day_began" } & DayBegan)
  | ({ type: "acted" } & Acted)
  | ({ type: "proposed" } & Proposed)
  | ({ type: "voted" } & Voted)
  | { type: "proposal_dropped" }
  | ({ type: "travelled" } & Travelled)
  | ({ type: "time_passed" } & TimePassed)
  | ({ type: "pool_changed" } & PoolChanged)
  | ({ type: "read" } & Read)
  | ({ type: "lead_opened" } & LeadOpened)
  | ({ type: "lead_closed" } & LeadClosed)
  | { type: "plot_card_sent" }
  | ({ type: "filed" } & Filed)
  | ({ type: "matched" } & Matched)
  | ({ type: "hint_given" } & HintGiven)
  | ({ type: "final_report_opened" } & FinalReportOpened)
  | ({ type: "judged" } & Judged)
  | ({ type: "confronted" } & Confronted)
  | ({ type: "more_questions" } & MoreQuestions);

export type Fact = {
  label: string;
  value: string;
};

export type FileSignature = {
  code: string;
};

export type Filed = {
  signature: Signature;
};

export type FinalReportOpened = {
  why: Ending;
  questions: Array<Asked>;
  hidden: number;
};

export type FloorPlan = {
  areas: Array<Area>;
  caption: string;
};

export type Follow = {
  lead: number;
};

export type Heading = {
  spans: Array<Span>;
};

export type Hint = {
  reminders: Array<string>;
  steps: Array<HintGiven>;
  more: boolean;
};

export type HintGiven = {
  step: number;
  text: string;
  lead?: number;
};

export type HourRange = {
  fewest: number;
  most: number;
};

export type Improvise = {
  skill: Skill;
};

export type Investigator = "haddad" | "brandt" | "okonjo" | "lindqvist" | "maddox";

export type Judged = {
  verdict: Verdict;
  epilogue: Array<Block>;
  debrief?: Array<Block>;
};

export type LeadClosed = {
  lead: number;
};

export type LeadLink = {
  text: string;
  lead: number;
};

export type LeadOpened = {
  lead: number;
  title: string;
  place?: Place;
  from: string;
};

export type List = {
  items: Array<Array<Span>>;
};

export type Lock = {
  answers: Array<Answer>;
};

export type Lookup = {
  text: string;
  phrase: string;
  note: string;
};

export type Mark = {
  answer: Answer;
  right: boolean;
  points: number;
  proof?: Proof;
};

export type Matched = {
  one: string;
  other: string;
  shared_places: number;
};

export type Member = {
  investigator: Investigator;
  seat?: number;
  used_today: boolean;
};

export type Moment = {
  day: number;
  hour: number;
};

export type MoreQuestions = {
  questions: Array<Asked>;
  hidden: number;
};

export type OpenLead = {
  lead: number;
  title: string;
  place?: Place;
  usual_hours: HourRange;
  cost: Cost;
  barred?: string;
  overtime?: Overtime;
};

export type Options = {
  case_id: string;
  team: Array<Investigator>;
  majority: boolean;
  type_signatures: boolean;
  hints: boolean;
  difficulty: number;
};

export type Overtime = {
  least_stress: number;
  most_stress: number;
  may_reach_limit: boolean;
};

export type Paper = {
  name: string;
  kind: PaperKind;
  title: string;
  lead?: number;
  place?: Place;
  hours?: number;
  picture?: string;
  facts: Array<Fact>;
  text: Array<Block>;
};

export type PaperKind = "briefing" | "rules" | "front" | "back" | "person" | "questioning" | "report" | "picture" | "match" | "plot" | "action" | "event" | "confrontation";

export type PaperLink = {
  text: string;
  paper: string;
};

export type Paragraph = {
  spans: Array<Span>;
};

export type PastCase = {
  title: string;
  passed: boolean;
  score: number;
  pass_mark: number;
  recap: Array<Block>;
  epilogue: Array<Block>;
  papers: Array<Paper>;
  signatures: Array<Signature>;
  debrief?: Array<Block>;
};

export type Perform = {
  action: string;
};

export type Phase = "investigating" | "choosing" | "reporting" | "over";

export type Pick = {
  investigators: Array<Investigator>;
};

export type Picture = {
  file: string;
  caption: string;
};

export type Place = "headquarters" | "station" | "laboratory" | "court" | "field";

export type PlaceInfo = {
  id: Place;
  name: string;
  usual_hours: HourRange;
};

export type Points = {
  main: number;
  match: number;
  additional: number;
  proof: number;
  early: number;
};

export type PoolChanged = {
  by: Array<Amount>;
};

export type Profile = {
  id: Investigator;
  name: string;
  role: string;
  skill: Skill;
  ability: string;
  about: string;
};

export type Proof = {
  holds: boolean;
  rivals: Array<string>;
  enough: Array<string>;
  unread: number;
  since?: Moment;
};

export type Proposal = {
  seat: number;
  action: Action;
  agreed: Array<number>;
  opposed: Array<number>;
};

export type Proposed = {
  seat: number;
  action: Action;
};

export type Question = {
  phase: Phase;
  actions: number;
  voting: boolean;
};

export type Quote = {
  spans: Array<Span>;
};

export type Rally = {
  investigator: Investigator;
};

export type Read = {
  paper: Paper;
  at_once: boolean;
};

export type Remembered = {
  past: PastCase;
};

export type Replay = {
  areas: Array<Area>;
  steps: Array<ReplayStep>;
};

export type ReplayStep = {
  when: string;
  text: Array<Block>;
  people: Array<Whereabouts>;
};

export type Review = {
  debrief: Array<Block>;
  solutions: Array<Solution>;
  unread: Array<Paper>;
  replay?: Replay;
};

export type Scene = {
  options: Options;
  title: string;
  blurb: string;
  cover?: string;
  days: number;
  day_starts: number;
  day_ends: number;
  travel_hours: number;
  stress_limit: number;
  pass_mark: number;
  points: Points;
  places: Array<PlaceInfo>;
  usual_hours_anywhere: HourRange;
  tokens: Array<TokenKind>;
  investigators: Array<Profile>;
  case_of_the_day?: string;
  has_replay: boolean;
};

export type SecondLook = {
  lead: number;
};

export type Sentence = {
  texts: Array<string>;
  blanks: Array<string>;
};

export type Signature = {
  code: string;
  kind: SignatureKind;
  label: string;
  person?: string;
};

export type SignatureKind = "fingerprint" | "dna" | "material";

export type SignatureLink = {
  text: string;
  code: string;
};

export type Skill = "research" | "technology" | "perception" | "questioning" | "wild";

export type Solution = {
  question: Asked;
  answer?: number;
  words?: Array<string>;
  evidence: Array<Array<string>>;
  since?: Moment;
};

export type Span = ({ type: "words" } & Words)
  | ({ type: "lead_link" } & LeadLink)
  | ({ type: "paper_link" } & PaperLink)
  | ({ type: "signature_link" } & SignatureLink)
  | ({ type: "lookup" } & Lookup)
  | ({ type: "stress_mark" } & StressMark);

export type Speech = {
  speaker: string;
  spans: Array<Span>;
};

export type StressLevel = "low" | "medium" | "high";

export type StressMark = {
  level: StressLevel;
};

export type Submit = {
  answers: Array<Answer>;
};

export type Table = {
  rows: Array<Array<Array<Span>>>;
};

export type Testimony = {
  paper: string;
  line: number;
  broken_by?: string;
};

export type TimePassed = {
  hours: number;
  now: number;
};

export type Tip = {
  spans: Array<Span>;
};

export type TokenKind = {
  name: string;
  supply: number;
};

export type Travelled = {
  to: Place;
};

export type Verdict = {
  marks: Array<Mark>;
  match_points: number;
  stress: number;
  score: number;
  passed: boolean;
  early_points: number;
};

export type View = {
  phase: Phase;
  day: number;
  hour: number;
  place: Place;
  pool: Array<Amount>;
  team: Array<Member>;
  reported_today: boolean;
  leads: Array<OpenLead>;
  digs: Array<DigOffer>;
  actions: Array<ActionOffer>;
  choice: Array<ChoiceOption>;
  proposal?: Proposal;
  verdict?: Verdict;
  question?: Question;
  legal: Array<Action>;
  lapsing: Array<number>;
  decides_by_vote: boolean;
  majority_agrees: boolean;
  witnesses: Array<WitnessOffer>;
  early_points: number;
  words: Array<WordList>;
  locked: Array<Answer>;
};

export type Vote = {
  agree: boolean;
};

export type Voted = {
  seat: number;
  agree: boolean;
};

export type Whereabouts = {
  who: string;
  was: number;
  said?: number;
  dead: boolean;
};

export type WitnessOffer = {
  witness: string;
  picture?: string;
  tries_left: number;
  lines: Array<Testimony>;
  cost: Cost;
  barred?: string;
  overtime?: Overtime;
};

export type WordList = {
  name: string;
  words: Array<string>;
};

export type Words = {
  text: string;
  bold: boolean;
  italic: boolean;
};
