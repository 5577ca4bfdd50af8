import type { Span } from "../../../generated/casefile";
import { curl } from "../../../kit/words";

export function typeset(spans: Span[]): Span[] {
  let before = " ";
  return spans.map((span) => {
    if (span.type === "stress_mark") return span;
    const text = curl(span.text, before);
    before = text.at(-1) ?? before;
    return { ...span, text };
  });
}
