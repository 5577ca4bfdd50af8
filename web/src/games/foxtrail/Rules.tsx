import clsx from "clsx";
import { Speech } from "lucide-react";
import { IconButton } from "../../kit/Button";
import { RuleSections } from "../../kit/RuleSections";
import styles from "./Rules.module.css";
import { pages } from "./story";
import theme from "./theme.module.css";
import { say } from "./voice";

const smallPrint: [string, string][] = [
  [
    "Walking",
    "Each paw print is a step, up, down or sideways. Tap a place to walk to it, or as near as you can get. Each place hides one clue.",
  ],
  [
    "Clues",
    "Every fox has three things, and no two have the same three. A tick means that the thief has the thing, and a cross that it does not. Check newly found foxes against the old clues too.",
  ],
  [
    "Winning and losing",
    "You all win or lose together. Catch a fox at the start of a turn by holding the net down. If it is the wrong fox, or the thief reaches its den, the game is lost.",
  ],
  [
    "Help and memory",
    "With help on, a fox that fits the clues cannot be sent home, and one that you miss is pointed out. Without it, mistakes stand. In memory mode each answer is shown just once.",
  ],
  ["Keys", "Tab moves between the choices, and Enter takes one."],
];

export function Rules() {
  return (
    <div className={clsx("stack", theme.book)}>
      {pages.map(({ title, words, picture }) => (
        <section key={title} className={styles.page}>
          <div className={styles.heading}>
            <h3>{title}</h3>
            <IconButton icon={Speech} label={`Read aloud: ${title}`} onClick={() => say(words)} />
          </div>
          {picture}
          <p>{words}</p>
        </section>
      ))}
      <RuleSections sections={smallPrint} />
    </div>
  );
}
