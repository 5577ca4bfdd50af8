import type { ReactNode } from "react";
import type { Thing } from "../../../generated/foxtrail";
import { Drawing, Pair, Tube } from "./Drawing";

type Art = {
  /** As in "The thief has …". */
  phrase: string;
  /** The square of the fox's picture that frames the thing alone. */
  box: string;
  drawing: ReactNode;
};

/** Each thing has a place on the body and a colour to itself, so any three can be worn and told apart. */
export const things: Record<Thing, Art> = {
  hat: {
    phrase: "a hat",
    box: "43 -5 54 54",
    drawing: (
      <g transform="rotate(-5 70 34)">
        <ellipse cx="70" cy="35" rx="24" ry="6.5" fill="#33303f" />
        <path d="M56 34 53 8Q70 1 87 8L84 34Q70 39 56 34Z" fill="#3f3b4f" />
        <path d="M55 25Q70 30 85 25L84 33Q70 38 56 33Z" fill="#f5f0e6" strokeWidth="1.4" />
        <path d="m59 11 1 10" stroke="#7d7896" strokeWidth="2.6" />
      </g>
    ),
  },
  glasses: {
    phrase: "glasses",
    box: "36 21 68 68",
    drawing: (
      <Pair>
        <circle cx="56" cy="55" r="11" fill="#d9f3ff" fillOpacity=".18" strokeWidth="6.4" stroke="#17306e" />
        <path d="M67 53q1.5-2 3-2M45 53l-5-3" stroke="#17306e" strokeWidth="4.5" />
        <circle cx="56" cy="55" r="11" stroke="#2f7df6" strokeWidth="4" />
      </Pair>
    ),
  },
  scarf: {
    phrase: "a scarf",
    box: "39 68 56 56",
    drawing: (
      <g fill="#2fa84f">
        <path d="m45 112-1 5m5-4-1 5m5-4-1 5m5-4-1 5" stroke="#1c7a37" strokeWidth="2.6" />
        <path d="M51 85 43 111l15 4 6-27Z" />
        <path d="m48.5 98 11.5 3m-13.5 4 12 3" stroke="#c8f08f" strokeWidth="2.8" strokeLinecap="butt" />
        <path d="M49 76q21 9 42 0 5 6 0 12-21 9-42 0-5-6 0-12Z" />
        <path d="m58 81-1 8m13-7v9m12-10 1 8" stroke="#c8f08f" strokeWidth="2.8" strokeLinecap="butt" />
      </g>
    ),
  },
  flower: {
    phrase: "a flower",
    box: "75 14 40 40",
    drawing: (
      <g transform="translate(95 34)" strokeWidth="1.5">
        {[0, 1, 2, 3, 4, 5, 6, 7].map((petal) => (
          <ellipse key={petal} cy="-10" rx="4.8" ry="7" fill="#fff" transform={`rotate(${petal * 45})`} />
        ))}
        <circle r="6.2" fill="#ffc61a" />
      </g>
    ),
  },
  umbrella: {
    phrase: "an umbrella",
    box: "-10 29 74 74",
    drawing: (
      <g transform="translate(24 60) rotate(-16)">
        <Tube d="M0-26V36q0 5-5 5t-5-4" colour="#b9793f" width={1.6} />
        <path d="M-24 0A24 23 0 0 1 24 0Q16-6 8 0 0-6-8 0-16-6-24 0Z" fill="#12b5b0" />
        <path d="M0-23Q-9-14-8 0 0-6 8 0 9-14 0-23Z" fill="#b8f4ec" strokeWidth="1.5" />
      </g>
    ),
  },
  balloon: {
    phrase: "a balloon",
    box: "94 9 58 58",
    drawing: (
      <>
        <path d="M122 52q-5 9-2 17t-14 27" strokeWidth="1.4" />
        <path d="m122 48-4 6h8Z" fill="#ec2f3b" strokeWidth="1.5" />
        <path d="M123 12c21 0 20 30-1 37-20-8-20-37 1-37Z" fill="#ec2f3b" />
        <path d="M128 18q5 3 5 9" stroke="#ffc9c4" strokeWidth="3" />
      </>
    ),
  },
  boots: {
    phrase: "boots",
    box: "40 106 60 60",
    drawing: (
      <Pair>
        <path d="M53 126h15v21H44q-3-10 9-11Z" fill="#ffd21f" />
        <path d="M43.5 144.5H68v3.5H43.5ZM52 124h17v4.5H52Z" fill="#e59a0b" strokeWidth="1.5" />
      </Pair>
    ),
  },
  cape: {
    phrase: "a cape",
    box: "17 56 100 100",
    drawing: (
      <>
        <path
          d="M55 78C36 88 26 112 19 135q13 8 25 2 13 7 26 2 13 5 24-1 11 4 21-3C110 110 103 88 85 78Z"
          fill="#8a45d1"
        />
        <path d="M70 86Q50 108 46 137.5q12 6 24 1.5 13 5 24-1Q90 108 70 86Z" fill="#5b2599" />
        <path d="M53 79C46 54 94 54 87 79L70 88Z" fill="#8a45d1" />
        <path d="M60 77c-3-14 23-14 20 0L70 85Z" fill="#3d1670" />
        <path
          d="m70 87-8 12m8-12 8 12M70 87c-16-10-14 9 0 0 14 9 16-10 0 0"
          stroke="#ffd21f"
          strokeWidth="2.6"
        />
        <path d="m33 117 1.5 4 4 .3-3 2.7 1 4-3.5-2.3-3.5 2.3 1-4-3-2.7 4-.3Z" fill="#fff1b8" stroke="none" />
      </>
    ),
  },
  bow: {
    phrase: "a bow",
    box: "95 95 46 46",
    drawing: (
      <g transform="translate(118 116) rotate(18)" fill="#7fd0ff">
        <Pair x={0}>
          <path d="M-2 2-12 16l6-1 3 4L1 3Z" fill="#4cb2f0" strokeWidth="1.5" />
          <path d="M0 0C-10-14-20-13-19 0-20 12-10 11 0 0Z" />
          <path d="M-14-4h.1M-13 4h.1M-8 0h.1" stroke="#fff" strokeWidth="3.2" />
        </Pair>
        <circle r="4.5" fill="#4cb2f0" />
      </g>
    ),
  },
  shirt: {
    phrase: "a T-shirt",
    box: "35 64 70 70",
    drawing: (
      <>
        <path d="M57 80 38 90l5 12 9-4-1 19q19 5 38 0l-1-19 9 4 5-12-19-10q-13 6-26 0Z" fill="#fff" />
        <path
          d="M52 90q18 5 36 0M52 100q18 5 36 0M51.5 110q18.5 5 37 0M44 87.5l5 11.5M96 87.5 91 99"
          stroke="#d92b3a"
          strokeWidth="5"
          strokeLinecap="butt"
        />
        <path d="M57 80 38 90l5 12 9-4-1 19q19 5 38 0l-1-19 9 4 5-12-19-10q-13 6-26 0Z" />
      </>
    ),
  },
  medal: {
    phrase: "a medal",
    box: "50 77 42 42",
    drawing: (
      <>
        <path d="m57 82 12 17h6l10-17h-8l-5.5 10L65 82Z" fill="#27419c" strokeWidth="1.5" />
        <circle cx="72" cy="104" r="11.5" fill="#ffc928" />
        <path
          d="m72 96 2.4 5 5.4.7-4 3.7 1 5.4-4.8-2.7-4.8 2.7 1-5.4-4-3.7 5.4-.7Z"
          fill="#c9780a"
          stroke="none"
        />
      </>
    ),
  },
  tutu: {
    phrase: "a tutu",
    box: "34 85 72 72",
    drawing: (
      <>
        <path d="M53 112 36 124q1 7 9 5 4 7 12 3 6 6 13 1 7 5 13-1 8 4 12-3 8 2 9-5L87 112Z" fill="#ff6fb2" />
        <path
          d="M53 112 42 120q3 6 10 3 5 5 12 2 6 4 12 0 7 3 12-2 7 3 10-3L87 112Z"
          fill="#ffb9da"
          strokeWidth="1.4"
        />
        <path d="M52 109q18 5 36 0v5q-18 5-36 0Z" fill="#e23d8d" strokeWidth="1.5" />
      </>
    ),
  },
};

export function ThingPicture({ thing }: { thing: Thing }) {
  return <Drawing box={things[thing].box}>{things[thing].drawing}</Drawing>;
}
