import type { Family, Scene } from "../../generated/tangle";
import { KindLine } from "./CardSheet";

const headings: Record<Family, string> = {
  web: "In a chain",
  guessing: "When you guess",
  modifying: "When you change it",
  hand: "As your suspect",
};

/** Every kind of card in this level's deck. */
export function Glossary({ scene }: { scene: Scene }) {
  return Object.entries(headings).map(([family, heading]) => {
    const entries = scene.glossary.kinds.filter(
      (entry) => entry.family === family && entry.level <= scene.options.level,
    );
    return (
      entries.length > 0 && (
        <section key={family} className="stack">
          <h2 className="eyebrow">{heading}</h2>
          {entries.map((entry) => (
            <KindLine key={entry.kind} entry={entry} />
          ))}
        </section>
      )
    );
  });
}
