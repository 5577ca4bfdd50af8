import type { ReactNode } from "react";
import type { Face, Suspect } from "../../generated/foxtrail";
import { FoxFigure } from "./art/Fox";
import { At, bunting, Glade, wholeBadger } from "./art/Glade";
import { landmarkAt } from "./art/landmarks";
import { cottage, den, faces, hidingPlace, magnifier } from "./art/pictures";
import { RunawayFigure } from "./art/Runaway";
import { things } from "./art/things";
import { HoldFigure } from "./stage/HoldNet";

const hatted: Suspect = { fox: 0, outfit: ["hat", "scarf", "boots"] };
const hatless: Suspect = { fox: 2, outfit: ["flower", "umbrella", "tutu"] };

const dice = (y: number, ...shown: Face[]) =>
  shown.map((face, die) => (
    <At key={die} x={22 + 42 * die} y={y} scale={0.8}>
      <rect x="-3" y="-3" width="46" height="46" rx="11" fill="#fff" />
      {faces[face]}
    </At>
  ));

const arrow = (x: number, y: number) => (
  <path d={`M${x} ${y - 4}h16v-7l14 11-14 11v-7h-16Z`} fill="#ffd21f" />
);

const hatClue = (
  <>
    <circle cx="70" cy="22" r="33" fill="#e2f7d9" stroke="#257a3a" strokeWidth="3" />
    {things.hat.drawing}
    <circle cx="94" cy="46" r="13" fill="#257a3a" stroke="none" />
    <path d="m88 46 4 5 8-10" stroke="#fff" strokeWidth="4" />
  </>
);

/** The rules as a picture book. The first game opens with it. */
export const pages: { title: string; words: string; picture: ReactNode }[] = [
  {
    title: "Who took the cake?",
    words:
      "A fox has run off with Badger’s birthday cake! Work out which fox it is before it reaches its den.",
    picture: (
      <Glade>
        {bunting}
        <At x={244} y={104} scale={1.8}>
          {den}
        </At>
        <At x={34} y={84} scale={1.4}>
          {wholeBadger}
        </At>
        <At x={116} y={104} scale={1.45}>
          <RunawayFigure />
        </At>
      </Glade>
    ),
  },
  {
    title: "Roll the dice",
    words:
      "Paw prints walk you to clues. Eyes find foxes. You have three rolls to match all three dice, or the thief runs on.",
    picture: (
      <Glade>
        <rect x="8" y="24" width="304" height="152" rx="18" fill="#fff6e3" opacity=".92" stroke="none" />
        {dice(48, "paw", "two_paws", "paw")}
        {arrow(156, 64)}
        <At x={196} y={36} scale={1.4}>
          {landmarkAt(0).drawing}
        </At>
        <At x={254} y={42} scale={1.2}>
          {magnifier}
        </At>
        {dice(120, "eye", "eye", "eye")}
        {arrow(156, 136)}
        <At x={194} y={108} scale={1.35}>
          {hidingPlace}
        </At>
        <At x={250} y={108} scale={1.35}>
          {hidingPlace}
        </At>
      </Glade>
    ),
  },
  {
    title: "Check the foxes",
    words:
      "This clue says the thief has a hat. So a fox with no hat did not do it. Tap that fox to send it home, then tap the thumb.",
    picture: (
      <Glade>
        <At x={58} y={18} scale={0.9}>
          {hatClue}
        </At>
        <At x={6} y={76} scale={0.76}>
          <FoxFigure suspect={hatted} />
        </At>
        <At x={124} y={76} scale={0.76}>
          <FoxFigure suspect={hatless} />
        </At>
        {arrow(230, 146)}
        <At x={260} y={116} scale={1.45}>
          {cottage}
        </At>
      </Glade>
    ),
  },
  {
    title: "Catch the thief",
    words:
      "When just one fox is left, you have found the thief. If you are sure sooner, keep your finger on the net to catch that fox!",
    picture: (
      <Glade>
        <At x={130} y={42}>
          <FoxFigure suspect={hatted} />
        </At>
        <At x={18} y={62} scale={1.8}>
          <HoldFigure />
        </At>
      </Glade>
    ),
  },
];
