import type { View } from "../../../generated/tangle";
import { counted, waitingForAbsent } from "../../../kit/words";
import type { TangleContext } from "../context";
import { strandOf } from "../web/chains";

/** The seat that must act now, which after a capture is not the one whose turn it is. */
export const waitedOn = ({ phase, turn }: View) => ("seat" in phase ? phase.seat : turn.active);

/** What is asked of this seat, or what another is doing. */
export function headline({ view, players, who }: TangleContext): string {
  const { phase, turn, question } = view;
  const awaited = waitedOn(view);
  if (!question && players[awaited]?.away) return waitingForAbsent(who(awaited));
  const say = (mine: string, theirs: string) => (question ? mine : `${who(awaited)} is ${theirs}…`);
  switch (phase.type) {
    case "modifying": {
      if (turn.modified === 0) return say("Your turn: change a card", "playing");
      const mayGuess = question?.type === "to_modify" && question.may_trace && !turn.out_of_service;
      return say(mayGuess ? "Change more, or guess" : "Change another card", "playing");
    }
    case "following":
      return say(`Choose chain ${strandOf(phase.chain).letter}’s route`, "choosing a route");
    case "fleeing":
      return say("Where does it flee?", "moving a Flee");
    case "guessing":
      return say("Make your guess", "guessing");
    case "replacing":
      return say(`Replace ${counted(phase.count, "card")}`, "replacing");
    case "planting":
      return say("Add your Wallflower", "adding a Wallflower");
    case "paying_back":
      return say("Payback: a free guess", "taking Payback");
    case "over":
      return "The game is over";
  }
}
