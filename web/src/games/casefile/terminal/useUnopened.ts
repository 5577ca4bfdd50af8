import { asNote, isText, listOfAll, readNote } from "../../../kit/notes";
import { useCasefile } from "../context";
import { isRecord, keyOf } from "../dossier";

type Opened = { keys: string[] };

/** The records of this case that were unlocked in passing, and that this seat has yet to open. */
export function useUnopened() {
  const { scene, events, seat, notes, writeNote } = useCasefile();
  const keys = readNote<Opened>(notes.opened, { keys: listOfAll(isText) })?.keys ?? [];
  const unlocked = events.flatMap((event) =>
    event.type === "read" && !event.at_once && isRecord(event.paper)
      ? [keyOf(scene.title, event.paper.name)]
      : [],
  );
  const unopened = new Set(seat === undefined ? [] : unlocked.filter((key) => !keys.includes(key)));
  const markOpened = (key: string) => {
    if (unopened.has(key)) writeNote("opened", asNote<Opened>({ keys: [...keys, key] }));
  };
  return { unopened, markOpened };
}
