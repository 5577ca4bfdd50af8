import type { CardFace, CardSet, Category, Colour, Theory } from "../../generated/manor";

export type Group = { category: Category; heading: string; cards: number[] };

const headings: [Category, string][] = [
  ["suspect", "Who"],
  ["weapon", "How"],
  ["room", "Where"],
  ["motive", "Why"],
];

/** The categories in play, in the order in which a guess is spoken. */
export function groupsOf(set: CardSet): Group[] {
  return headings
    .map(([category, heading]) => ({
      category,
      heading,
      cards: set.cards.flatMap((face, card) => (face.category === category ? [card] : [])),
    }))
    .filter(({ cards }) => cards.length > 0);
}

export function faceOf(set: CardSet, card: number): CardFace {
  const face = set.cards[card];
  if (!face) throw new Error(`There is no card ${card}.`);
  return face;
}

export const cardsOf = ({ suspect, weapon, room, motive }: Theory) =>
  motive === undefined ? [suspect, weapon, room] : [suspect, weapon, room, motive];

export function spoken(set: CardSet, theory: Theory): string {
  const [suspect, weapon, room, motive] = cardsOf(theory).map((card) => faceOf(set, card).name);
  return `${suspect}, with the ${weapon}, in the ${room}${motive ? ` (motive: ${motive})` : ""}`;
}

export const colours: Record<Colour, string> = {
  red: "#c62d36",
  blue: "#2563c4",
  green: "#1c7d45",
  yellow: "#f2c21b",
  purple: "#8344b5",
  orange: "#f08524",
};

export const inkOn = (colour: Colour) => (colour === "yellow" || colour === "orange" ? "#1d1608" : "#ffffff");
