import type { Value } from "../../generated/tangle";
import { RuleSections } from "../../kit/RuleSections";
import { Front } from "./art/Faces";
import { Frame } from "./Card";
import { ChainDiagram } from "./ChainDiagram";
import parts from "./parts.module.css";

const lineUp: [string, Value[]][] = [
  ["short, dress, hat", ["little", "dress", "hat"]],
  ["medium, sweater, spear", ["medium", "sweater", "spear"]],
  ["tall, trousers, smartphone", ["tall", "trousers", "smartphone"]],
  ["medium, no clothes, boots", ["medium", "no_clothes", "boots"]],
];

const upToChains: [string, string][] = [
  [
    "The aim",
    "Everyone hides one suspect: a height, some clothes and an accessory. Name all three of a rival’s to catch it and score a point.",
  ],
  [
    "1. Change the web",
    "Rotate or flip one, two or three cards. You may touch a face-up card only if it shares nothing with your suspect, so rivals learn from what you touch. Anyone may flip a face-down card up. Rotating headquarters counts as all three. If no face-up card is open to you, you may add a card instead.",
  ],
  [
    "2. Read the threads",
    "Three chains leave headquarters and follow the arrows, passing over face-down cards. A chain stops at an edge, at headquarters or before a card that it has passed. Its last card gives its rule, such as “tall” or “hat”.",
  ],
];

const afterChains: [string, string][] = [
  [
    "3. Guess",
    "Name a character that follows as many of the rules as you changed cards. If nobody holds it, each rival tells you alone which of those rules their suspect fits. After rotating headquarters you are answered about only one.",
  ],
  [
    "A capture",
    "Whoever loses a suspect draws a new one, and replaces a card of the web. When several turns pass with no capture, the trail is cold, and the player whose turn it is replaces one.",
  ],
  [
    "The end",
    "The last round is the one in which someone must draw and the deck is empty, or the one that holds turn 72. The line over your instructions counts down to both. Most points wins, and then fewest suspects lost.",
  ],
  [
    "The short game",
    "A tip-off tells everyone each suspect’s accessory. The last round is the one in which someone reaches 2 points, or the one that holds turn 24.",
  ],
  [
    "Higher levels",
    "Level 2 brings other headquarters and cards with powers. From level 3 a suspect may be a mere thing, which you catch by telling its holder “You have no suspect”. At level 4 some suspects have habits. Tap any card or tag to have it explained.",
  ],
  [
    "Keys",
    "Arrow keys move about the web. Enter picks a card, and then tries each thing that you can do with it. Tab goes on to the button that does it, and Escape puts the card down.",
  ],
];

export function Rules() {
  return (
    <>
      <div className={parts.cards}>
        {lineUp.map(([label, values]) => (
          <Frame key={label} size={76} label={label}>
            <Front face={{ values }} />
          </Frame>
        ))}
      </div>
      <RuleSections sections={upToChains} />
      <ChainDiagram />
      <RuleSections sections={afterChains} />
    </>
  );
}
