import type {
  Action,
  Amount,
  Cost,
  Event,
  HourRange,
  Investigator,
  Moment,
  Paper,
  PaperKind,
  Place,
  Scene,
} from "../../generated/casefile";
import { capitalised, counted, curl, listOf } from "../../kit/words";
import { endingMark } from "./dossier";

export const clock = (hour: number) => `${`${hour % 24}`.padStart(2, "0")}:00`;

export const hoursOf = ({ fewest, most }: HourRange) =>
  fewest === most
    ? counted(most, "hour")
    : fewest === 0
      ? `up to ${counted(most, "hour")}`
      : `${fewest}–${most} hours`;

export const momentOf = ({ day, hour }: Moment) => `${clock(hour)} on day ${day}`;

export const pointsOf = (score: number) => `${score < 0 ? "−" : ""}${counted(Math.abs(score), "point")}`;

export const signed = (count: number) => (count > 0 ? `+${count}` : count < 0 ? `−${-count}` : "0");

const changeOf = (by: Amount[]) => by.map(({ token, count }) => `${signed(count)} ${token}`).join(", ");

export const costOf = ({ tokens, hours }: Cost) =>
  listOf([
    ...(hours > 0 ? [counted(hours, "hour")] : []),
    ...tokens.map(({ token, count }) => `${count} ${token}`),
  ]);

/** What a lead costs before its own hours, with any journey named as one. */
export function tollOf(cost: Cost): string {
  const travel = cost.travel_hours;
  const rest = costOf({ ...cost, hours: cost.hours - travel });
  const journey = travel === 1 ? "1 hour’s travel" : `${travel} hours’ travel`;
  return [travel > 0 && journey, rest].filter(Boolean).join(" and ");
}

export const placeName = (scene: Scene, place: Place | undefined) =>
  scene.places.find(({ id }) => id === place)?.name ?? "Anywhere";

export const profileOf = (scene: Scene, who: Investigator) =>
  scene.investigators.find(({ id }) => id === who);

const kindNames: Record<PaperKind, string> = {
  briefing: "Briefing",
  rules: "This case’s rules",
  front: "Lead",
  back: "Back of lead",
  person: "Personal file",
  questioning: "Questioning",
  report: "Report",
  picture: "Picture",
  match: "Match",
  plot: "Plot card",
  action: "Action",
  event: "Event",
  confrontation: "Confrontation",
};

export const labelOf = ({ name, kind, lead }: Paper) =>
  name.startsWith(endingMark) && kind === "event"
    ? "The ending"
    : `${kindNames[kind]}${lead === undefined ? "" : ` ${lead}`}`;

/** Short enough for a list of citations. */
export const citationOf = ({ title, lead, kind }: Paper) =>
  lead === undefined ? title : `${title} (${kind === "back" ? "back of " : ""}${lead})`;

/** An action as an order: "follow lead 101". */
export function orderOf(action: Action, scene: Scene): string {
  switch (action.type) {
    case "follow":
      return `follow lead ${action.lead}`;
    case "dig":
      return `dig deeper into lead ${action.lead}`;
    case "second_look":
      return `take a second look at lead ${action.lead}`;
    case "choose":
      return `choose ${/^\d+$/.test(action.paper) ? "lead " : ""}${action.paper}`;
    case "write_report":
      return "write the day’s report";
    case "perform":
      return curl(action.action.charAt(0).toLowerCase() + action.action.slice(1));
    case "favour":
      return "call in a favour";
    case "improvise":
      return `turn a ${capitalised(action.skill)} token Wild`;
    case "rally":
      return `rally ${profileOf(scene, action.investigator)?.name}`;
    case "end_day":
      return "end the day";
    case "close_case":
      return "close the case";
    case "file_signature":
      return "file a signature";
    case "ask_for_hint":
      return "ask for a hint";
    case "submit":
      return "hand in the final report";
    case "lock":
      return "lock these answers";
    case "confront":
      return "confront the witness";
    case "vote":
      return action.agree ? "agree" : "disagree";
  }
}

/** An event as a sentence, or nothing if it needs none. */
export function narrate(event: Event, scene: Scene, who: (seat: number) => string): string | undefined {
  switch (event.type) {
    case "day_began":
      return `Day ${event.day} begins.`;
    case "acted":
      return `${who(event.seat)} chose to ${orderOf(event.action, scene).replace(/^choose/, "read")}.`;
    case "proposed":
      return `${who(event.seat)} proposed to ${orderOf(event.action, scene)}.`;
    case "proposal_dropped":
      return "The proposal was dropped.";
    case "time_passed":
      return `${counted(event.hours, "hour")} passed, to ${clock(event.now)}.`;
    case "read":
      return event.at_once ? `A new card: ${curl(event.paper.title)}.` : undefined;
    case "pool_changed":
      return `${changeOf(event.by)}.`;
    case "lead_closed":
      return `Lead ${event.lead} is closed.`;
    case "plot_card_sent":
      return "A plot card was set aside for a later case.";
    case "matched":
      return "Two signatures match.";
    case "final_report_opened":
      return "The investigation is over.";
    case "confronted":
      return event.reply ? `${event.witness} is unmoved.` : `${event.witness} has been contradicted.`;
    case "more_questions":
      return "The next questions are out.";
    case "judged":
      return `The team scored ${pointsOf(event.verdict.score)}, and ${event.verdict.passed ? "passed" : "did not pass"}.`;
    default:
      return undefined;
  }
}

export const difficulties = ["Easy", "Tricky", "Hard"];
