import type { CardFace, Demand, Headquarters, Kind, Scene, Trait, Value } from "../../generated/tangle";

export const traits: Trait[] = ["height", "clothes", "accessory"];

function found<Entry>(entry: Entry | undefined, what: string | number): Entry {
  if (entry === undefined) throw new Error(`This table knows nothing of ${what}.`);
  return entry;
}

export const faceOf = (scene: Scene, card: number): CardFace => found(scene.cards[card], `card ${card}`);

export const kindEntry = ({ glossary }: Scene, kind: Kind) =>
  found(
    glossary.kinds.find((entry) => entry.kind === kind),
    kind,
  );

export const kindOf = (scene: Scene, card: number) => kindEntry(scene, faceOf(scene, card).kind);

export const demandEntry = ({ glossary }: Scene, demand: Demand) =>
  found(
    glossary.demands.find((entry) => entry.demand === demand),
    demand,
  );

export const headquartersEntry = ({ glossary }: Scene, headquarters: Headquarters) =>
  found(
    glossary.headquarters.find((entry) => entry.headquarters === headquarters),
    headquarters,
  );

export const valueName = ({ glossary }: Scene, value: Value) =>
  found(
    glossary.values.find((entry) => entry.value === value),
    value,
  ).name;

export const valuesOf = ({ glossary }: Scene, trait: Trait) =>
  glossary.values.filter((entry) => entry.trait === trait);

/** "tall, dress, hat", or "the Teapot". */
export function cardName(scene: Scene, card: number): string {
  const { name, values } = faceOf(scene, card);
  return name ? `the ${name}` : values.map((value) => valueName(scene, value)).join(", ");
}

export const sharedValues = (scene: Scene, one: number, other: number) =>
  faceOf(scene, one).values.filter((value) => faceOf(scene, other).values.includes(value));

export const isThing = (scene: Scene, card: number) => faceOf(scene, card).values.length === 0;

/** Every value that some of these cards have. */
export const valuesAmong = (scene: Scene, cards: number[]) =>
  new Set(cards.flatMap((card) => faceOf(scene, card).values));

/** What a card does, in a line. */
export function powerOf(scene: Scene, card: number): string {
  const { name, text } = kindOf(scene, card);
  const { becomes } = faceOf(scene, card);
  return `${name}${becomes ? ` (${demandEntry(scene, becomes).name.toLowerCase()})` : ""}. ${text}`;
}
