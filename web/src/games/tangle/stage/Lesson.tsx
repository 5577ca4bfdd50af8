import type { KindEntry } from "../../../generated/tangle";
import { useMedia } from "../../../kit/hooks";
import { Tip, useNextTip } from "../../../kit/Tip";
import { KindIcon } from "../art/Marks";
import { headquartersEntry, isThing, kindOf } from "../cards";
import { type TangleContext, useTangle } from "../context";
import type { Plan } from "../plan";
import { asideFor } from "./counsel";
import styles from "./Stage.module.css";

type Note = { id: string; title: string; text: string; entry?: KindEntry };

const basics: Note[] = [
  ["The aim", "Name a rival’s secret suspect: its height, clothes and accessory."],
  ["Glowing cards", "They share nothing with your suspect, so each change is a clue."],
  ["Notebook", "It crosses off what each rival’s suspect cannot be."],
].map(([title = "", text = ""]) => ({ id: title, title, text }));

/** After so many rounds, what is left to learn waits for a tap on the card, or for another game. */
const roundsOfLessons = 4;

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

/** One note at the start of a turn, which goes with the first tap. */
export function Lesson({ plan }: { plan: Plan }) {
  const context = useTangle();
  const { scene, view } = context;
  const notes =
    scene.options.level === 1 ? [...basics, ...novelties(context)] : [...novelties(context), ...basics];
  const note = useNextTip(notes.map((each) => ({ ...each, id: `tangle.${each.id}` })));
  const starting =
    view.question?.type === "to_modify" && view.turn.modified === 0 && plan.picked.length === 0;
  // A short screen has room for the suspect's habit or for a note, and the habit binds the move.
  const isShort = useMedia("(max-width: 999px) and (max-height: 679px)");
  if (isShort && view.question && asideFor(scene, view, view.question, plan)) return null;
  if (!note || !starting || view.turn.number > roundsOfLessons * view.players.length) return null;
  return (
    <div className={styles.lesson}>
      <Tip id={note.id} once icon={note.entry && <KindIcon entry={note.entry} size={32} />}>
        <b>{note.title}.</b> {note.text}
      </Tip>
    </div>
  );
}
