import type { CardSet, Event, Moved } from "../../generated/manor";
import { counted } from "../../kit/words";
import { faceOf, spoken } from "./cards";

type Who = (seat: number) => string;

function travel({ seat, how, path }: Moved, set: CardSet, who: Who): string {
  const end = path.at(-1);
  if (path.length === 1) return `${who(seat)} stayed put.`;
  if (end?.type !== "in_room") return `${who(seat)} walked ${counted(path.length - 1, "step")}.`;
  const verbs = {
    walked: "entered",
    dashed: "went straight to",
    passage: "took the secret passage to",
    pulled: "got called to",
  };
  return `${who(seat)} ${verbs[how]} the ${faceOf(set, end.room).name}.`;
}

/** One sentence for the log and for screen readers. The past tense suits "You" and a name alike. */
export function narrate(event: Event, set: CardSet, who: Who): string {
  switch (event.type) {
    case "turn_began":
      return `Turn ${event.turn}: ${who(event.seat)}.`;
    case "rolled":
      return `${who(event.seat)} rolled ${event.dice.join(" and ")}.`;
    case "moved":
      return travel(event, set, who);
    case "guessed":
      return `${who(event.seat)} guessed ${spoken(set, event.theory)}.`;
    case "passed":
      return `${who(event.seat)} had nothing to show.`;
    case "showed":
      return `${who(event.seat)} showed ${event.card === undefined ? "a card" : faceOf(set, event.card).name}.`;
    case "accused":
      return `${who(event.seat)} accused ${spoken(set, event.theory)}: ${event.right ? "right!" : "wrong, and out of the game."}`;
  }
}
