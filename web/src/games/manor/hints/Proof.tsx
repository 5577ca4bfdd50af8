import type { ProofStep } from "../../../generated/manor";
import { NamedSentence } from "../../../kit/Hints";
import { faceOf } from "../cards";
import { useManor } from "../context";
import { NamedProof } from "./NamedProof";

export function Sentence({ text }: { text: string }) {
  const { scene, who } = useManor();
  return <NamedSentence text={text} seat={who} card={(card) => faceOf(scene.set, card).name} />;
}

export function Proof({ steps }: { steps: ProofStep[] }) {
  const { scene, who } = useManor();
  return <NamedProof {...{ steps, who }} set={scene.set} />;
}
