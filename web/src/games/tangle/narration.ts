import type { Answered, Event, Guessed, Scene } from "../../generated/tangle";
import { counted, listOf } from "../../kit/words";
import { cardName } from "./cards";
import { whyItEnds } from "./stage/course";
import { ruleText } from "./web/chains";

export type Teller = { scene: Scene; who: (seat: number) => string; seat: number | undefined };

/** A name inside a sentence. */
export const whom = ({ who, seat: me }: Teller, seat: number) => (seat === me ? "you" : who(seat));
export const whose = ({ who, seat: me }: Teller, seat: number) => (seat === me ? "your" : `${who(seat)}’s`);

function guessing({ seat, guess, payback, hit }: Guessed, teller: Teller): string {
  const { scene } = teller;
  const cards = guess.also === undefined ? [guess.card] : [guess.card, guess.also];
  const named = listOf(cards.map((card) => `“${cardName(scene, card)}”`));
  const aim = guess.target === undefined ? "" : ` at ${whom(teller, guess.target)}`;
  return `${teller.who(seat)} ${payback ? "took Payback and " : ""}guessed ${named}${aim}${hit ? "." : ", and missed."}`;
}

const answering = ({ seat, asker, rule, fits }: Answered, teller: Teller) =>
  `${teller.who(seat)} told ${whom(teller, asker)} “${rule.text}”: ${fits ? "yes" : "no"}.`;

/** One sentence for the log and for screen readers, or none. The past tense suits "You" and a name alike. */
export function narrate(event: Event, teller: Teller): string {
  const { who } = teller;
  const name = (card: number) => `“${cardName(teller.scene, card)}”`;
  switch (event.type) {
    case "drew":
      return `${who(event.seat)} drew ${name(event.card)}.`;
    case "turn_began":
      return `Turn ${event.turn}: ${who(event.seat)}.`;
    case "rotated":
      return `${who(event.seat)} rotated ${event.card === undefined ? "headquarters" : name(event.card)}.`;
    case "flipped":
      return `${who(event.seat)} flipped ${name(event.card)} face ${event.face_up ? "up" : "down"}.`;
    case "added":
      return `${who(event.seat)} added ${name(event.card)}.`;
    case "stopped":
      return event.out_of_service ? "Out of Service: there was no guess." : "";
    case "followed":
      return "";
    case "fled":
      return `${name(event.card)} fled.`;
    case "traced":
      return `The chains said ${listOf(event.routes.map((route) => `“${ruleText(route)}”`))}.`;
    case "guessed":
      return guessing(event, teller);
    case "called":
      return `${who(event.seat)} told ${whom(teller, event.target)} “You have no suspect”${event.hit ? "." : ", and missed."}`;
    case "answered":
      return answering(event, teller);
    case "captured":
      return `${who(event.seat)} caught ${whose(teller, event.victim)} suspect, ${name(event.card)}!`;
    case "forfeited":
      return `Last Chance: each of ${whose(teller, event.seat)} rivals scored a point.`;
    case "replaced":
      return `${who(event.seat)} replaced ${counted(event.cards.length, "card")} of the web.`;
    case "planted":
      return `${who(event.seat)} added the Wallflower to the web.`;
    case "last_round":
      return `${whyItEnds(teller.scene, event.turn_limit)}: this is the last round.`;
    case "ended":
      return `${listOf(event.winners.map(who))} won.`;
  }
}

export type Played = { turn: number; seat: number; events: Event[] };

export function turnsIn(events: Event[]): Played[] {
  const turns: Played[] = [];
  for (const event of events) {
    if (event.type === "turn_began") turns.push({ turn: event.turn, seat: event.seat, events: [] });
    else turns.at(-1)?.events.push(event);
  }
  return turns.filter((turn) => turn.events.length > 0);
}
