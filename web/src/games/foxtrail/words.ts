import type { Clue, Event, Face, Over, Suspect, View } from "../../generated/foxtrail";
import { capitalised, counted, listOf, waitingForAbsent } from "../../kit/words";
import { characterOf } from "./art/foxes";
import { things } from "./art/things";
import type { FoxtrailContext } from "./context";

export const nameAt = (view: View, card: number) => characterOf(view.cards[card]?.suspect?.fox ?? 0).name;

export const describe = ({ fox, outfit }: Suspect) =>
  `${characterOf(fox).name}, with ${listOf(outfit.map((thing) => things[thing].phrase))}`;

/** "a hat", or "no hat". */
const some = ({ thing, worn }: Clue) =>
  worn ? things[thing].phrase : `no ${things[thing].phrase.replace(/^an? /, "")}`;

export const tell = (clue: Clue) => `The thief has ${some(clue)}.`;

export const faceNames: Record<Face, string> = {
  eye: "an eye",
  paw: "a paw print",
  two_paws: "two paw prints",
};

/** Whether the clues on show make up a face-up fox's whole outfit. */
export const isSolved = ({ cards, markers }: View) =>
  cards.some(
    ({ standing, suspect }) =>
      standing === "face_up" &&
      suspect?.outfit.every((thing) => markers.some((marker) => marker.thing === thing && marker.worn)),
  );

export const anyFaceUp = ({ cards }: View) => cards.some(({ standing }) => standing === "face_up");

/** It asks for a tap only on a fox that is there to be tapped. */
function checkPrompt(view: View, clue: Clue | undefined, cleared: boolean): string {
  const news = clue ? `${tell(clue)} ` : "";
  const nobodyToSend = view.to_clear?.length === 0;
  if (cleared && (nobodyToSend || !anyFaceUp(view))) return "Well done! Tap the thumb.";
  if (!anyFaceUp(view)) return `${news}Tap the thumb.`;
  if (view.markers.length === 0) return "No clues yet, so they all stay. Tap the thumb.";
  if (!clue) return "Check the clues. Can any fox go home?";
  if (nobodyToSend) return `${news}These foxes all stay. Tap the thumb.`;
  // Without help, whether any fox disagrees is for the players to see.
  if (!view.to_clear) return `${news}Can any of these foxes go home?`;
  return `${news}Tap any fox with ${some({ ...clue, worn: !clue.worn })}.`;
}

/** The line that is shown and spoken: what to do now, or what is going on. */
export function promptFor({ view, moment, aside, players, justCleared }: FoxtrailContext): string {
  const { phase, question } = view;
  const active = players[view.active];
  const who = active?.name;
  if (moment?.type === "fox_ran") return "Oh no! The fox runs on.";
  if (moment?.type === "walked") return "Off we go!";
  if (moment?.type === "rolled")
    return `Rolling for ${moment.roll.goal === "clues" ? "paw prints" : "eyes"}…`;
  if (aside?.type === "naming") return "Who took the cake? Tap that fox.";
  if (aside?.type === "kept") return `${nameAt(view, aside.card)} fits the clues, and must stay for now.`;
  const missed = aside?.type === "missed" && view.to_clear?.[0];
  if (missed) return `${tell(missed.clue)} So ${nameAt(view, missed.card)} can go home.`;
  if (!question && phase.type !== "over" && active?.away) return `${waitingForAbsent(active.name)}.`;

  switch (phase.type) {
    case "choosing": {
      if (question?.type !== "to_choose") return `It is ${who}’s turn.`;
      if (isSolved(view)) return "We know all three things! Catch the thief.";
      const ways = question.goals.map((goal) => (goal === "clues" ? "look for clues" : "look for foxes"));
      const choice = `${[...ways, ...(anyFaceUp(view) ? ["catch the thief"] : [])].slice(0, 2).join(", or ")}?`;
      return players.length > 1 ? `${who}, ${choice}` : capitalised(choice);
    }
    case "rolling":
      if (!question) return `${who} is rolling.`;
      return phase.rolls === 1 ? "Roll again!" : "One last roll!";
    case "walking":
      return question ? `${phase.steps} steps! Tap a shining place.` : `${who} has ${phase.steps} steps.`;
    case "decoding":
      return `Does the thief have ${things[phase.thing].phrase}? ${question ? "Slide it open!" : `${who} will look.`}`;
    case "revealing":
      if (!question) return `${who} is looking in the bushes.`;
      return phase.left > 1 ? "Who is hiding? Tap two bushes." : "Tap one more bush.";
    case "checking": {
      const { clue } = phase;
      if (!question) return clue ? tell(clue) : `${who} is checking the foxes.`;
      return checkPrompt(view, clue, justCleared.length > 0);
    }
    case "over":
      return storyOf(view, phase).join(" ");
  }
}

/** The ending's headline and its sentence. */
export function storyOf(view: View, { thief, named }: Over): [string, string] {
  const name = nameAt(view, thief);
  if (named === thief) return [`You found ${name}!`, `${name} says sorry, and there is cake for everyone.`];
  const kindly = "The cake has gone. Poor Badger! Shall we try again?";
  if (named === undefined) return [`${name} got away!`, kindly];
  return [`It was ${name}, not ${nameAt(view, named)}.`, kindly];
}

/** For screen readers: what the pictures show and the prompt leaves out. */
export function narrate(event: Event, { view, scene }: Pick<FoxtrailContext, "view" | "scene">): string {
  switch (event.type) {
    case "rolled":
      return `The dice show ${listOf(event.roll.dice.map((face) => faceNames[face]))}.`;
    case "fox_ran":
      return `The fox is ${counted(scene.trail_length - event.to, "step")} from the den.`;
    case "revealed":
      return `It is ${describe(event.suspect)}.`;
    case "cleared":
      return `${nameAt(view, event.card)} goes home.`;
    default:
      return "";
  }
}
