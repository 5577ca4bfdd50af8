import type { Testimony, View, WitnessOffer } from "../../../generated/casefile";
import { curl } from "../../../kit/words";
import type { CasefileContext, Line } from "../context";
import { type Desk, paperNamed } from "../files/held";
import { wordsOf } from "../files/search";

/** The witness who says the line, if it can be challenged or has been. */
export function speakerOf(view: View, { paper, line }: Line): [WitnessOffer, Testimony] | undefined {
  for (const witness of view.witnesses) {
    const said = witness.lines.find((other) => other.paper === paper && other.line === line);
    if (said) return [witness, said];
  }
}

export function quotationOf(desk: Desk, { paper, line }: Line) {
  const block = paperNamed(desk, paper)?.text[line];
  return block?.type === "speech" ? curl(wordsOf(block.spans).replace(/\s+/g, " ").trim()) : "";
}

export const mayConfront = ({ view, mayAct }: CasefileContext, witness: WitnessOffer) =>
  mayAct && view.question?.phase === "investigating" && !view.question.voting && !witness.barred;

export const patienceOf = (witness: string, left: number) =>
  left === 0
    ? `${witness} will not be confronted again.`
    : `${witness} will put up with ${left === 1 ? "one more miss" : `${left} more misses`}.`;
