import type { Span } from "../../../generated/casefile";

/** Curls a typist's straight quotation marks. `before` is the character that the text follows. */
export function curl(text: string, before = " "): string {
  let last = before;
  return Array.from(text, (character) => {
    const opens = /[\s([“‘]/.test(last);
    last = character === '"' ? (opens ? "“" : "”") : character === "'" ? (opens ? "‘" : "’") : character;
    return last;
  }).join("");
}

export function typeset(spans: Span[]): Span[] {
  let before = " ";
  return spans.map((span) => {
    if (span.type === "stress_mark") return span;
    const text = curl(span.text, before);
    before = text.at(-1) ?? before;
    return { ...span, text };
  });
}
