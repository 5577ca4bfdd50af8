import { RuleSections } from "../../kit/RuleSections";

const sections: [string, string][] = [
  [
    "The aim",
    "You are four agents on one case, and bots take any empty seats. Each of you holds a secret card, and no card is enough alone. Pass the clues round from memory, then answer three questions each.",
  ],
  [
    "Read",
    "Everyone reads the prologue, and then their own card. Bold words and pictures matter most, and the agents’ portraits are no clue. You may look at both again at any time.",
  ],
  [
    "Whisper",
    "There are four rounds. In each, two agents whisper to a neighbour, along the arrows of the diagram. Pass on your own clues and all that you have heard, and say whose each one is. Pass on clues only, never conclusions.",
  ],
  [
    "Listen",
    "You may ask to hear it all again, and nothing else. Take no notes. Neighbours in one room whisper aloud. Apart, a whisper is a message, which can be repeated twice and is gone for good once you close it.",
  ],
  [
    "Whisper to a bot",
    "Your own card goes in by itself. For the rest, choose whose clue it is, tap a sentence, and tap a word for each blank. Tap a statement to correct it. Some sentences are on nobody’s card, and a bot believes your slips.",
  ],
  [
    "Or type it",
    "The first letters of a few words are enough: “ab bef cy” finds “Abel came before Cyril”. Enter takes the marked line, and the arrow keys mark another. An initial and a colon, such as “u:”, says whose clues come next.",
  ],
  [
    "Notes, then questions",
    "After the fourth round you may make private notes. When all are ready the questions appear, and each of you answers alone. There is no talking, and no chat, until the solutions.",
  ],
  [
    "The score",
    "Each right answer is a point for the team: 0–6 Garbled, 7–9 Received, 10–11 Commended, 12 Flawless. Seven solves the case, and any score lets you go on to the next.",
  ],
];

export function Rules() {
  return <RuleSections sections={sections} />;
}
