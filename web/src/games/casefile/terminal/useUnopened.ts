import { useDesk } from "../context";
import { isRecord, keyOf } from "../dossier";

type Opened = { format: 1; keys: string[] };

/** The records of this case that were unlocked in passing, and that this seat has yet to open. */
export function useUnopened() {
  const { scene, events, seat, notes, writeNote } = useDesk();
  const note = notes.opened as Partial<Opened> | undefined;
  const keys = note?.format === 1 && Array.isArray(note.keys) ? note.keys : [];
  const unlocked = events.flatMap((event) =>
    event.type === "read" && !event.at_once && isRecord(event.paper)
      ? [keyOf(scene.title, event.paper.name)]
      : [],
  );
  const unopened = new Set(seat === undefined ? [] : unlocked.filter((key) => !keys.includes(key)));
  const markOpened = (key: string) => {
    if (unopened.has(key)) writeNote("opened", { format: 1, keys: [...keys, key] } satisfies Opened);
  };
  return { unopened, markOpened };
}
