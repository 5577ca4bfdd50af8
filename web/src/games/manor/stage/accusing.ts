// What a player should be told about accusations: when they may make one, and why one will fail.

import type { Accused, CardSet, Event, Theory, View } from "../../../generated/manor";
import { listOf } from "../../../kit/words";
import { cardsOf, faceOf, groupsOf } from "../cards";
import { isPencilled, type Line } from "../notebook/checklist";

/** For a seat whose guess has been answered. */
export function whenToAccuse({ question, seat, players }: View): string {
  if (players[seat ?? -1]?.accused_wrongly) return "";
  if (question?.type === "to_conclude") return "You may accuse now, before you end your turn.";
  const beginning =
    question?.type === "to_begin" || (question?.type === "to_guess" && question.room === undefined);
  return beginning
    ? "You may accuse now, as your turn begins."
    : "You may accuse at the start of your next turn.";
}

/** The wrong accusations of the last round, so that every player sees each one during a turn of their own. */
export function freshMistakes(events: readonly Event[], { turn, players }: View): Accused[] {
  const since = events.findLastIndex(
    (event) => event.type === "turn_began" && event.turn <= turn - players.length + 1,
  );
  return events
    .slice(Math.max(0, since))
    .flatMap((event) => (event.type === "accused" && !event.right ? event : []));
}

type Table = { set: CardSet; lines: Line[]; seat: number | undefined; who: (seat: number) => string };

/** What the notebook has against an accusation. `certain` is set when it cannot be right. */
export function doubtsAbout(
  theory: Theory,
  { set, lines, seat, who }: Table,
): { certain: boolean; text: string } | undefined {
  const name = (card: number) => faceOf(set, card).name;
  const proved = (card: number) => (isPencilled(lines[card]) ? undefined : lines[card]);
  const against = groupsOf(set).flatMap(({ cards }) => {
    const card = cardsOf(theory).find((each) => cards.includes(each)) ?? -1;
    const holder = proved(card)?.holder;
    if (holder !== undefined) return `${holder === seat ? "you hold" : `${who(holder)} holds`} ${name(card)}`;
    const solution = cards.find((each) => proved(each)?.solution);
    return solution === undefined || solution === card ? [] : `${name(solution)} is in the envelope`;
  });
  if (against.length > 0) return { certain: true, text: `This cannot be right: ${listOf(against)}.` };
  const unproved = cardsOf(theory).filter((card) => !proved(card)?.solution);
  if (unproved.length === 0) return undefined;
  return { certain: false, text: `Your notebook has not proved ${listOf(unproved.map(name))}.` };
}
