const listFormat = new Intl.ListFormat("en-GB");

/** "Ann, Bo and Cy" */
export const listOf = (items: string[]) => listFormat.format(items);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const waitingForAbsent = (name: string) => `Waiting for ${name}, who is away`;

/** Rounding never makes an open question look settled. */
export function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

/** Curls a typist's straight quotation marks. `before` is the character that the text follows. */
export function curl(text: string, before = " "): string {
  let last = before;
  return Array.from(text, (character) => {
    const opens = /[\s([“‘]/.test(last);
    last = character === '"' ? (opens ? "“" : "”") : character === "'" ? (opens ? "‘" : "’") : character;
    return last;
  }).join("");
}

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const hour = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** The time of something today, and otherwise its date. */
export const when = (at: number) => (day.format(at) === day.format(Date.now()) ? hour : day).format(at);

/** "The Café's Ghost" gives "the-cafés-ghost". */
export const fileNameFor = (title: string) =>
  title
    .replace(/['’]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? "untitled";
