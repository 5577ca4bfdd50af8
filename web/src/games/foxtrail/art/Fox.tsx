import type { Suspect, Thing } from "../../../generated/foxtrail";
import { cream, Drawing, ink, Pair, Tube } from "./Drawing";
import { type Character, characterOf, ears, eyes, marks, mouths } from "./foxes";
import { things } from "./things";

const skull = "M70 33C54 33 44 41 42 53l-7 8 5 2-3 4Q52 82 70 82T103 67l-3-4 5-2-7-8C96 41 86 33 70 33Z";
const tail = "M84 122C104 122 100 96 128 84c14 22 4 54-26 52q-12-1-20-8Z";

export function Head({ character: { coat, socks, face } }: { character: Character }) {
  const [ear, eye, mouth, mark] = face;
  return (
    <>
      <Pair>
        <path d={ears[ear][0]} fill={coat} />
        <path d={ears[ear][1]} fill={socks} stroke="none" />
      </Pair>
      <path d={skull} fill={coat} stroke="none" />
      <path d="M35 61q22-6 35 6 13-12 35-6l-5 2 3 4Q88 82 70 82T37 67l3-4Z" fill={cream} stroke="none" />
      <Pair>
        <ellipse cx="50" cy="67" rx="5" ry="3" fill="#ff9d8e" opacity=".55" stroke="none" />
      </Pair>
      <path d={skull} />
      {marks[mark]}
      {eyes[eye]}
      {mouths[mouth]}
      <path d="M66 64.5q4-1.5 8 0-1 4-4 4.5-3-.5-4-4.5Z" fill={ink} />
    </>
  );
}

/** A whole fox, 140 by 150, from the back layer to the front. */
export function FoxFigure({ suspect }: { suspect: Suspect }) {
  const character = characterOf(suspect.fox);
  const { coat, socks } = character;
  const wear = (...layer: Thing[]) =>
    layer.map((thing) => suspect.outfit.includes(thing) && <g key={thing}>{things[thing].drawing}</g>);
  return (
    <>
      <ellipse cx="72" cy="146" rx="38" ry="4" fill={ink} opacity=".13" stroke="none" />
      {wear("cape")}
      <path d={tail} fill={coat} stroke="none" />
      <path d="M112 95q6-7 16-11 7 11 6 23l-6-5-3 6-4-8-6 2Z" fill={cream} stroke="none" />
      <path d={tail} />
      <Pair>
        <path d="M56 116v21c-8 1-8 8-2 8h8q4 0 4.5-6l1-19Z" fill={coat} />
        <path d="M55 145v-3m4.5 3v-3" strokeWidth="1.3" />
        <Tube d="M57 87 38 97" colour={coat} width={7} />
      </Pair>
      <path d="M57 78C49 96 48 128 70 128s21-32 13-50Z" fill={coat} />
      <ellipse cx="70" cy="103" rx="11" ry="18" fill={cream} stroke="none" />
      {wear("boots", "shirt", "tutu", "umbrella", "balloon", "bow")}
      <Pair>
        <circle cx="36" cy="98" r="5.6" fill={socks} />
      </Pair>
      {wear("scarf", "medal")}
      <g transform="translate(0 -1)">
        <Head character={character} />
      </g>
      {wear("glasses", "hat", "flower")}
    </>
  );
}

export function Fox({ suspect, className }: { suspect: Suspect; className?: string }) {
  return (
    <Drawing box="-2 0 144 151" className={className}>
      <FoxFigure suspect={suspect} />
    </Drawing>
  );
}
