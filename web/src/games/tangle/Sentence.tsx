import { NamedSentence } from "../../kit/Hints";
import { cardName } from "./cards";
import { useTangle } from "./context";
import { whom } from "./narration";

export function Sentence({ text }: { text: string }) {
  const context = useTangle();
  return (
    <NamedSentence
      text={text}
      seat={(seat) => whom(context, seat)}
      card={(card) => cardName(context.scene, card)}
    />
  );
}

export const cardsIn = (text: string) => [
  ...new Set([...text.matchAll(/\{card:(\d+)\}/g)].map((match) => Number(match[1]))),
];
