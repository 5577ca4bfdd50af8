import type { Arrow, Event, Scene, View } from "../../../generated/whispers";
import { nameOf } from "../agents";

export const arrowsOf = ({ arrows }: View, round: number) => arrows.filter((arrow) => arrow.round === round);

export const describeArrows = (arrows: Arrow[]) =>
  arrows.map(({ from, to }) => `${nameOf(from)} whispers to ${nameOf(to)}`).join(", and ");

export function stageName({ stage, round = 0 }: View): string {
  const names = {
    reading: "Briefing",
    whispering: `Round ${round + 1}`,
    noting: "Notes",
    answering: "Questions",
    over: "Result",
  };
  return names[stage];
}

/** For screen readers. It never holds a whisper's words, which would outlast the whisper. */
export function narrate(event: Event, scene: Scene, view: View): string | undefined {
  switch (event.type) {
    case "round_began":
      return `Round ${event.round + 1}: ${describeArrows(arrowsOf(view, event.round))}.`;
    case "asked_again":
      return `${nameOf(event.listener)} asks to hear it again.`;
    case "closed":
      return `${nameOf(event.to)} has heard ${nameOf(event.from)}.`;
    case "notes_opened":
      return "The whispering is over. You may make notes.";
    case "riddles_asked":
      return "Here are the questions.";
    case "answered":
      return `${nameOf(event.seat)} has answered.`;
    case "scored":
      return `The team scores ${event.score} out of ${scene.top_score}.`;
    default:
      return undefined;
  }
}
