import { RuleSections } from "../../kit/RuleSections";

const sections: [string, string][] = [
  [
    "The aim",
    "One suspect, one weapon and one room are sealed in the envelope. The other cards are dealt out. Be first to work out which cards nobody holds.",
  ],
  [
    "Move",
    "Roll two dice and walk up to that many squares, never diagonally. Going through a door is a step, and entering a room ends the move. You may pass other pieces but not stop on them. A double six takes you to any other room.",
  ],
  [
    "Guess",
    "When you enter a room, name a suspect and a weapon there. Going round the table, the first rival who holds one of the three cards must show one, to you alone. Everyone sees who passed and who showed.",
  ],
  [
    "Keep moving",
    "You must leave a room on your next turn, and cannot go back in until the turn after. If a guess names your character, your piece is called to that room, and you may guess there instead of rolling, unless you have just left it.",
  ],
  [
    "Take notes",
    "The notebook ticks a card that someone holds and crosses one that they lack. A card that everyone lacks is in the envelope. When a rival shows a card to someone else, you get a guess column: rule out all but one of its cards, then tap the last to tick it. Your own marks are in blue pencil, because nothing has proved them.",
  ],
  [
    "Accuse",
    "At the start of a turn, from anywhere, name the envelope’s cards. If you are right, you win. If not, you are out, but you still show cards. The game ends when no person is left in it.",
  ],
  [
    "Variants",
    "With motives there is a fourth card to find. The quick game has no board: guess any room, and accuse before or straight after your guess. The host can allow that on the board too.",
  ],
  ["Keys", "Arrow keys plan a move, Backspace takes back a step, and Enter goes."],
];

export function Rules() {
  return <RuleSections sections={sections} />;
}
