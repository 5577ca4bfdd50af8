import { cream, ink, Pair } from "./Drawing";

/** The left ear: its outline, and its inside. */
export const ears = {
  pointed: ["M44 48Q37 30 42 15q15 5 24 21Z", "M47 38q-3-8-1-16 7 4 11 12Z"],
  tall: ["M45 50Q28 30 32 9q22 5 34 27Z", "M47 40q-9-10-9-24 13 6 19 18Z"],
  round: ["M44 50C32 32 38 19 47 21q12 2 19 15Z", "M46 39c-4-7-3-12 2-12q5 1 9 7Z"],
  wide: ["M43 54Q28 42 27 23q22-2 37 13Z", "M44 44q-8-6-10-16 12 0 20 7Z"],
} as const;

const open = (
  <>
    <ellipse cx="57" cy="55" rx="3.6" ry="4.4" fill={ink} stroke="none" />
    <circle cx="58" cy="53.4" r="1.4" fill="#fff" stroke="none" />
  </>
);
const shut = <path d="M52.5 56.5q4.5-6 9 0" strokeWidth="2.4" />;

export const eyes = {
  bright: <Pair>{open}</Pair>,
  happy: <Pair>{shut}</Pair>,
  lashes: (
    <Pair>
      {open}
      <path d="m54 53-3.5-2m4.5 0-2-3" strokeWidth="1.5" />
    </Pair>
  ),
  sleepy: (
    <Pair>
      <path d="M53 54a4 4.5 0 0 0 8 0Z" fill={ink} strokeWidth="1" />
      <path d="M51.5 54h10.5" />
    </Pair>
  ),
  wide: (
    <Pair>
      <circle cx="57" cy="55" r="5.4" fill="#fff" strokeWidth="1.3" />
      <circle cx="58" cy="55.5" r="2.8" fill={ink} stroke="none" />
    </Pair>
  ),
  wink: (
    <>
      {open}
      <g transform="translate(26)">{shut}</g>
    </>
  ),
};

export const mouths = {
  smile: <path d="M63 71q3.5 4 7 0 3.5 4 7 0" strokeWidth="1.6" />,
  laugh: <path d="M64 71q6 1.5 12 0-1 7-6 7t-6-7Z" fill="#d9485a" strokeWidth="1.5" />,
  smirk: <path d="M65 73q8 3 13-4" strokeWidth="1.6" />,
  oh: <ellipse cx="70" cy="74" rx="2.4" ry="2.8" fill="#d9485a" strokeWidth="1.4" />,
  tooth: <path d="M63 71q7 4 14 0m-9.5 2v3.5h5V73" fill="#fff" strokeWidth="1.4" />,
};

export const marks = {
  none: null,
  freckles: (
    <Pair>
      <path d="M50 66h.1m4 2h.1m-3 2.5h.1" stroke="#a5552b" strokeWidth="1.9" />
    </Pair>
  ),
  blaze: <path d="M70 36q6 9 0 22-6-13 0-22Z" fill={cream} stroke="none" />,
  brows: (
    <Pair>
      <ellipse cx="57" cy="44.5" rx="4.5" ry="2.5" fill={cream} stroke="none" />
    </Pair>
  ),
  whiskers: (
    <Pair>
      <path d="m56 68-13-1m13 4-11 3" strokeWidth="1" />
    </Pair>
  ),
  stripes: <path d="M70 36v8m-7-7 1.5 6M77 37l-1.5 6" stroke={ink} strokeOpacity=".45" strokeWidth="2.6" />,
};

export type Character = {
  name: string;
  coat: string;
  /** The colour of the paws and the insides of the ears. */
  socks: string;
  /** The colour of the card behind. */
  sky: string;
  face: [keyof typeof ears, keyof typeof eyes, keyof typeof mouths, keyof typeof marks];
};

const fox = (name: string, coat: string, socks: string, sky: string, ...face: Character["face"]) => ({
  name,
  coat,
  socks,
  sky,
  face,
});

const acorn = fox("Acorn", "#f08a3c", "#6b3a26", "#e3f3d4", "pointed", "bright", "smile", "none");

const cast: Character[] = [
  acorn,
  fox("Bramble", "#a8683f", "#4f3022", "#fdeec6", "wide", "sleepy", "smirk", "brows"),
  fox("Clover", "#f5b95a", "#b8692c", "#dcf0f7", "round", "lashes", "smile", "freckles"),
  fox("Dumpling", "#f7f1ea", "#c9a9a6", "#d9e8fb", "round", "happy", "laugh", "none"),
  fox("Ember", "#dd5c33", "#54291f", "#fdeec6", "tall", "wink", "smirk", "none"),
  fox("Fennel", "#efd3a0", "#d98f78", "#e3f3d4", "tall", "wide", "oh", "none"),
  fox("Ginger", "#f79b32", "#8a431c", "#e9e4fa", "wide", "happy", "tooth", "stripes"),
  fox("Hazel", "#c48a55", "#6b4228", "#dcf0f7", "pointed", "lashes", "laugh", "blaze"),
  fox("Inky", "#7d7a8c", "#3a3644", "#fde6dc", "pointed", "wide", "smirk", "blaze"),
  fox("Juniper", "#aab6c6", "#58627a", "#fdeec6", "tall", "lashes", "smile", "brows"),
  fox("Kipper", "#e8763f", "#fff6e3", "#dcf0f7", "round", "wide", "tooth", "freckles"),
  fox("Lolly", "#f7ad8c", "#c9604f", "#e3f3d4", "wide", "wink", "laugh", "freckles"),
  fox("Maple", "#c4573b", "#f3cfa0", "#e3f3d4", "pointed", "happy", "smile", "brows"),
  fox("Nutmeg", "#96705a", "#ecd2b4", "#fde6dc", "round", "bright", "oh", "whiskers"),
  fox("Oats", "#d8c9b4", "#7a6757", "#e9e4fa", "wide", "sleepy", "smile", "whiskers"),
  fox("Pippin", "#e9a23b", "#5c3a22", "#fde6dc", "tall", "bright", "tooth", "blaze"),
];

export const characterOf = (fox: number) => cast[fox] ?? acorn;
