import type { ReactNode } from "react";
import { cream, ink, Pair } from "./Drawing";

/** An avatar redrawn for the book: a round head at 20, 28, with something behind it and something on it. */
type Animal = { fur: string; behind?: ReactNode; face?: ReactNode };

const both = (half: ReactNode) => <Pair x={20}>{half}</Pair>;
const nose = <ellipse cx="20" cy="32.5" rx="2" ry="1.3" fill={ink} stroke="none" />;
const smile = <path d="M16 35.5q4 3 8 0" />;
const beak = <path d="M16.5 32q3.5-2.5 7 0L20 37.5Z" fill="#ffb42e" />;
const snout = (
  <>
    <ellipse cx="20" cy="35.5" rx="7" ry="5.2" fill={cream} stroke="none" />
    {nose}
    {smile}
  </>
);
const goggles = both(<circle cx="14" cy="27.5" r="5.2" fill="#fff" stroke="none" />);

const robot: Animal = {
  fur: "#c3d0dc",
  behind: both(<rect x="2" y="24" width="6" height="9" rx="2" fill="#e8453c" />),
  face: (
    <>
      <rect x="10" y="23.5" width="20" height="8" rx="4" fill="#b8f4ec" />
      <path d="M14.5 34.5h11v3.5h-11Zm3.7 0V38m3.6-3.5V38" fill="#fff" />
    </>
  ),
};

const animals = new Map<string, Animal>([
  ["fox", { fur: "#f08a3c", behind: both(<path d="M7 26 2 7l13 8Zm0 2-5 5 8 4Z" />), face: snout }],
  [
    "owl",
    {
      fur: "#c48a55",
      behind: both(<path d="M7 25 2 12l12 4Z" />),
      face: (
        <>
          {goggles}
          {beak}
        </>
      ),
    },
  ],
  [
    "cat",
    {
      fur: "#f3b9c6",
      behind: both(<path d="M6 26 4 9l11 7Z" />),
      face: (
        <>
          {snout}
          {both(<path d="m11 33-8-1m8 4-7 2" />)}
        </>
      ),
    },
  ],
  [
    "rabbit",
    {
      fur: "#dccdf0",
      behind: both(<ellipse cx="8" cy="10" rx="4" ry="11" transform="rotate(-16 8 10)" />),
      face: (
        <>
          {snout}
          <path d="M18.5 37v3h3v-3" fill="#fff" />
        </>
      ),
    },
  ],
  ["bear", { fur: "#b9794a", behind: both(<circle cx="6" cy="17" r="5" />), face: snout }],
  [
    "raven",
    {
      fur: "#6c7496",
      behind: both(<path d="m8 22-6 2 4 3-4 3 6 3Z" />),
      face: (
        <>
          {goggles}
          {beak}
        </>
      ),
    },
  ],
  [
    "frog",
    {
      fur: "#8ccb62",
      face: (
        <>
          {goggles}
          <path d="M11 34q9 7 18 0" />
        </>
      ),
    },
  ],
  [
    "octopus",
    {
      fur: "#f59a8c",
      behind: both(<path d="M9 32C6 39 2 38 1 35c-2 9 6 10 10 6 0 7 7 7 9 1Z" />),
      face: smile,
    },
  ],
  [
    "hedgehog",
    {
      fur: "#efd3a0",
      behind: both(<path d="M12 14 3 13l2 6-5 3 4 5-4 5 5 2-1 6 10 0Z" fill="#8a5a34" />),
      face: snout,
    },
  ],
  [
    "penguin",
    {
      fur: "#44506b",
      face: (
        <>
          <path d="M20 25C8 14 3 40 20 41.3 37 40 32 14 20 25Z" fill="#fff" stroke="none" />
          {beak}
        </>
      ),
    },
  ],
  ["turtle", { fur: "#9bd9bd", behind: <path d="M1 42C-2 16 42 16 39 42Z" fill="#4f8f5a" />, face: smile }],
  [
    "elephant",
    {
      fur: "#c4c8cf",
      behind: both(<ellipse cx="6" cy="28" rx="6" ry="10" />),
      face: <path d="M17 31c-1 13 4 17 10 14l-1-4c-3 1-3-3-3-10" fill="#c4c8cf" />,
    },
  ],
]);

/** A detective in a coat and cap, 40 by 56. Any avatar that is not an animal's is a robot. */
export function detective(avatar: string, colour: string | undefined) {
  const { fur, behind, face } = animals.get(avatar) ?? robot;
  return (
    <g strokeWidth="1.4">
      <path d="M13 38 7 52q13 5 26 0l-6-14Z" fill={colour} />
      <g fill={fur}>
        {behind}
        <circle cx="20" cy="28" r="14" />
      </g>
      {face}
      <path d="M14.5 27.5h.1m10.8 0h.1" strokeWidth="3.6" />
      <path d="M5 21q15-11 30 0-15-3-30 0Z" fill={colour} />
      <path d="M10 17.5C10 4 30 4 30 17.5q-10-3-20 0Z" fill={colour} />
      <path d="M17 8.5q-2 3-2 7.5m8-7.5q2 3 2 7.5M17.5 5 20 7l2.5-2" />
    </g>
  );
}
