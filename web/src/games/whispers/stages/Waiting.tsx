import type { Arrow } from "../../../generated/whispers";
import { useWide } from "../../../kit/hooks";
import { Tip } from "../../../kit/Tip";
import { curl, listOf } from "../../../kit/words";
import { nameOf } from "../agents";
import { useWhispers } from "../context";
import { OwnCard } from "../Papers";
import { Diagram } from "../table/Diagram";
import { arrowsOf, describeArrows } from "../table/narration";
import { Pair, WaitingFor, whatToTell } from "./parts";
import styles from "./Stage.module.css";
import { Task } from "./Task";

export function Speaking({ arrow }: { arrow: Arrow }) {
  const { view, who } = useWhispers();
  const wide = useWide();
  return (
    <Task
      title={`Whisper aloud to ${who(arrow.to)}`}
      about={whatToTell(view, arrow.from)}
      partner={arrow.to}
      foot={<p className="muted">{nameOf(arrow.to)} taps once they have heard it all.</p>}
    >
      <Tip id="whispers.aloud">
        Lean in, so that nobody else hears. Say whose each clue is, and keep your conclusions to yourself.
      </Tip>
      {!wide && <OwnCard />}
      <Pair {...arrow} stamp="Aloud" />
    </Task>
  );
}

export function Waiting({ arrow }: { arrow: Arrow }) {
  const { seat, who } = useWhispers();
  const speaking = arrow.from === seat;
  const partner = speaking ? arrow.to : arrow.from;
  const [title, about, stamp] =
    arrow.progress === "done"
      ? speaking
        ? [`${who(partner)} has heard you`, "The other two are still whispering.", "Delivered"]
        : ["The whisper is gone", "Go over it in your head while the other two finish.", "Destroyed"]
      : speaking
        ? [`${who(partner)} is listening`, "They may ask you to say it again.", "Sent"]
        : [`${who(partner)} is about to whisper`, "Get ready to remember it.", "Stand by"];
  return (
    <Task {...{ title, about, partner }} foot={<WaitingFor />}>
      <Pair {...arrow} stamp={stamp} />
    </Task>
  );
}

/** What a spectator or a shared screen sees: no card, and no whisper. */
export function Watching() {
  const { view, who, invitation } = useWhispers();
  const wide = useWide();
  const title = {
    reading: "The agents read their cards",
    whispering: describeArrows(arrowsOf(view, view.round ?? 0)),
    noting: "The agents make their notes",
    answering: "The agents answer alone",
    over: "",
  }[view.stage];
  return (
    <Task title={title} about={`Waiting for ${listOf(view.waiting.map(who))}. No talking, please.`}>
      {view.riddles.length > 0 && (
        <ol className={styles.asked}>
          {view.riddles.map(({ ask }) => (
            <li key={ask}>{curl(ask)}</li>
          ))}
        </ol>
      )}
      <Diagram />
      {!wide && invitation}
    </Task>
  );
}
