import type { Investigator } from "../../generated/casefile";

type Look = {
  ground: string;
  skin: string;
  coat: string;
  hair: string;
  behind?: string;
  over: string;
  glasses?: true;
};

const looks: Record<Investigator, Look> = {
  haddad: {
    ground: "#6b5480",
    skin: "#c99468",
    coat: "#1c2738",
    hair: "#27505c",
    behind: "M17 29c0-24 30-24 30 0 0 9 1 14 3 19-9 9-27 9-36 0 2-5 3-10 3-19z",
    over: "M20 29c-1-20 25-20 24 0-3-7-7-10-12-10s-9 3-12 10zM21 35c4 11 18 11 22 0l2 13c-7 6-19 6-26 0z",
  },
  brandt: {
    ground: "#56703f",
    skin: "#e6b896",
    coat: "#dfe4e6",
    hair: "#8a4f2b",
    over: "M21 27c-3-19 25-20 22 0l-3-8c-5 1-11 1-16-1zM21 31c2 4 4 6 6 5 3-2 7-2 10 0 2 1 4-1 6-5 1 20-23 20-22 0z",
  },
  okonjo: {
    ground: "#46659a",
    skin: "#8a5638",
    coat: "#d39a3c",
    hair: "#1b1414",
    behind: "M32 5c24 0 24 32 9 32H23C8 37 8 5 32 5z",
    over: "M20 27c0-18 24-18 24 0-2-10-22-10-24 0z",
    glasses: true,
  },
  lindqvist: {
    ground: "#33736f",
    skin: "#f0c9a8",
    coat: "#d9693a",
    hair: "#e2c574",
    over: "M20 30c-6-23 28-26 24-1l-3-9c-4 4-12 5-18 3z",
  },
  maddox: {
    ground: "#7b6a55",
    skin: "#e3b69c",
    coat: "#5b2630",
    hair: "#d5d8dc",
    behind: "M18 38c-6-36 34-36 28 0z",
    over: "M20 29c-2-21 26-21 24 0-2-3-5-7-6-11-4 4-12 5-18 11z",
    glasses: true,
  },
};

export function Portrait({ who, size = 44 }: { who: Investigator; size?: number }) {
  const { ground, skin, coat, hair, behind, over, glasses } = looks[who];
  return (
    <svg viewBox="0 0 64 64" width={size} height={size} style={{ borderRadius: 6, flex: "none" }} aria-hidden>
      <path d="M0 0h64v64H0z" fill={ground} />
      <path d="M7 64c1-13 9-16 19-18h12c10 2 18 5 19 18z" fill={coat} />
      {behind && <path d={behind} fill={hair} />}
      <path d="M27 38h10v9l-5 6-5-6z" fill={skin} />
      <path d="M27 40h10v4c-3 2-7 2-10 0z" opacity=".18" />
      <ellipse cx="32" cy="29" rx="11" ry="13.5" fill={skin} />
      <path d={over} fill={hair} />
      <g fill="none" stroke="#241a17" strokeLinecap="round">
        <path d="M27.5 28.5v.6M36.5 28.5v.6" strokeWidth="2" />
        <path d="M29 37.5q3 1.2 6 0M32 30l-1 3.5h2" opacity=".6" />
        {glasses && <path d="M24 26h7v4q-3.5 3-7 0zM33 26h7v4q-3.5 3-7 0zM31 28h2" />}
      </g>
    </svg>
  );
}
