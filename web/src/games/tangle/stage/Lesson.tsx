import type { KindEntry } from "../../../generated/tangle";
import { Tip } from "../../../kit/Tip";
import { KindIcon } from "../art/Marks";
import { headquartersEntry, isThing, kindOf } from "../cards";
import { type TangleContext, useTangle } from "../context";
import type { Plan } from "../plan";
import styles from "./Stage.module.css";

type Note = { id: string; title: string; text: string; entry?: KindEntry };

/** The basics go with the first two turns, each at the moment that it matters. */
function basics({ view, events, seat }: TangleContext, plan: Plan): Note[] {
  if (view.turn.number > 2 * view.players.length) return [];
  const modifying = view.question?.type === "to_modify";
  const answered = events.some((event) => event.type === "answered" && event.asker === seat);
  const notes: [boolean, string, string][] = [
    [
      modifying && plan.picked.length > 0,
      "Threads",
      "Each follows the arrows from HQ. Its last card gives the rule on its tag.",
    ],
    [
      modifying && view.turn.modified > 0,
      "Rules",
      "If your guess misses, rivals tell you which of its rules their suspect fits.",
    ],
    [!answered, "The aim", "Catch a rival’s secret suspect by naming its height, clothes and accessory."],
    [modifying, "Glowing cards", "They share nothing with your suspect, so each one you change is a clue."],
    [answered, "Notebook", "It crosses off what each rival’s suspect cannot be. Look before you guess."],
  ];
  return notes.flatMap(([due, title, text]) => (due ? { id: title, title, text } : []));
}

/** What the level adds, and then each new thing as it turns up on the table. */
function novelties({ scene, view }: TangleContext): Note[] {
  const { level } = scene.options;
  const about = scene.glossary.levels[level - 1];
  const station = headquartersEntry(scene, view.web.headquarters);
  const cards = view.web.tiles.flatMap(({ card }) => card ?? []);
  const notes: Note[] = [];
  if (about && level > 1 && view.turn.number <= view.players.length)
    notes.push({ id: `level ${level}`, title: about.name, text: about.text });
  if (station.headquarters !== "precinct")
    notes.push({ id: station.headquarters, title: station.name, text: station.text });
  if (view.suspect !== undefined && isThing(scene, view.suspect))
    notes.push({
      id: "thing",
      title: "You hold a thing",
      text: "You may change any card, but that soon gives you away.",
    });
  for (const entry of cards.map((card) => kindOf(scene, card))) {
    if (entry.family !== "hand" && entry.kind !== "arrow" && entry.level >= level - 1)
      notes.push({ id: entry.kind, title: entry.name, text: entry.text, entry });
  }
  return notes;
}

/** One note at a time, until this device has put it away. A player who is waiting gets only the basics. */
export function Lesson({ plan }: { plan: Plan }) {
  const context = useTangle();

  const [first, then] = [basics(context, plan), context.view.question ? novelties(context) : []];
  const notes = context.scene.options.level === 1 ? [...first, ...then] : [...then, ...first];
  return (
    <div className={styles.lessons}>
      {[...new Map(notes.map((note) => [note.id, note])).values()].map(({ id, title, text, entry }) => (
        <Tip key={id} id={`tangle.${id}`} icon={entry && <KindIcon entry={entry} size={32} />}>
          <b>{title}.</b> {text}
        </Tip>
      ))}
    </div>
  );
}
