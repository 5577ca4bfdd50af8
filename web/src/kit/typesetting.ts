import { curl } from "./words";

/** Curls the quotation marks of a paragraph that comes in spans. A span with no text is passed over. */
export function typeset<Span extends object>(spans: Span[]): Span[] {
  let before = " ";
  return spans.map((span) => {
    if (!("text" in span) || typeof span.text !== "string") return span;
    const text = curl(span.text, before);
    before = text.at(-1) ?? before;
    return { ...span, text };
  });
}
