import {
  freshId,
  type Jot,
  type Jottings,
  type Pin,
  type PinKind,
  stringId,
  type Thread,
} from "../notes/jottings";
import { clearSpot, type Spot, spotsOf } from "./placing";

export const longestPin = 200;

/** A pin to edit, or with no id, one to add. */
export type PinDraft = { id?: string; kind: PinKind; text: string; source?: string };

/** For each pin that this one is tied to, the string's label. */
export type Ties = Record<string, string>;

/** An open pin. `base` and `baseStrings` are as they were when it was opened, and a new pin has no `base`. */
export type PinEdit = PinDraft & { id: string; ties: Ties; base?: Pin; baseStrings: Record<string, Thread> };

/** By the pin at the other end. */
export const stringsOf = (id: string, jottings: Jottings): Record<string, Thread> =>
  Object.fromEntries(
    [...jottings.string.values()]
      .filter(({ from, to }) => from === id || to === id)
      .map((thread) => [thread.from === id ? thread.to : thread.from, thread]),
  );

export function beginEdit(draft: PinDraft, jottings: Jottings): PinEdit {
  const id = draft.id ?? freshId();
  const baseStrings = stringsOf(id, jottings);
  const ties = Object.fromEntries(Object.entries(baseStrings).map(([other, { label }]) => [other, label]));
  return { ...draft, id, ties, base: jottings.pin.get(id), baseStrings };
}

/** The version to name in a write. Where the pin hangs is not part of an edit, so that is as it is now. */
export function baseOf({ id, base }: PinEdit, jottings: Jottings): Pin | null {
  const now = jottings.pin.get(id);
  return base && now ? { ...base, x: now.x, y: now.y } : null;
}

/** Writes only what was changed here. A pin that a team-mate took down meanwhile goes up again. */
export function saveEdit(edit: PinEdit, jottings: Jottings, jot: Jot) {
  const { id, kind, source, ties, baseStrings } = edit;
  const text = edit.text.trim();
  const base = baseOf(edit, jottings);
  const { x, y } = base ?? clearSpot([...spotsOf(jottings.pin).values()]);
  if (!base || base.kind !== kind || base.text !== text) jot("pin", id, { kind, text, x, y, source }, base);
  for (const other of Object.keys({ ...baseStrings, ...ties })) {
    const label = ties[other];
    const first = baseStrings[other];
    if (label === first?.label && base) continue;
    const thread = label === undefined ? null : { from: id, to: other, ...first, label };
    jot("string", stringId(id, other), thread, (base && first) ?? null);
  }
}

/** Any pin that was drawn aside to make way for this one is fixed where it is, or it would jump back. */
export function movePin(id: string, to: Spot, pins: Map<string, Pin>, jot: Jot) {
  const pin = pins.get(id);
  if (!pin) return;
  for (const [other, spot] of spotsOf(pins)) {
    const kept = pins.get(other);
    if (kept && other !== id && (kept.x !== spot.x || kept.y !== spot.y))
      jot("pin", other, { ...kept, ...spot }, kept);
  }
  jot("pin", id, { ...pin, ...to }, pin);
}
