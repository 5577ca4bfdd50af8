import type { ReactNode } from "react";
import { cream, Pair } from "./Drawing";

type Landmark = { name: string; drawing: ReactNode };

const toadstools: Landmark = {
  name: "the toadstools",
  drawing: (
    <>
      <path d="m13 20-2 14q6 2 11 0l-2-14ZM28 28l-1 6h6l-1-6Z" fill={cream} />
      <path d="M3 20C4 2 29 2 30 20q-13 4-27 0ZM23 29c1-10 13-10 14 0Z" fill="#e8453c" />
      <path d="M11 14h.1M19 11h.1M23 17h.1M30 25.5h.1" stroke="#fff" strokeWidth="3.6" />
    </>
  ),
};

/** What stands at each site, in the order of the scene's sites. Each is 40 square. */
const landmarks: Landmark[] = [
  toadstools,
  {
    name: "the pond",
    drawing: (
      <>
        <path d="M3 26c0-11 34-13 34 0S3 38 3 26Z" fill="#7fd0ff" />
        <path d="M11 21q4 3 9 1-2-9 4-9t3 8c1 10-16 10-16 0Z" fill="#ffd21f" />
        <path d="m28 16 4 1.5-4 1.5" fill="#f08a3c" />
        <path d="M25 16.5h.1M6 21V9" strokeWidth="1.8" />
        <path d="M6 7v5" stroke="#8a5a34" strokeWidth="3.6" />
      </>
    ),
  },
  {
    name: "the tree stump",
    drawing: (
      <>
        <path d="M9 14v13l-5 7 9-1 7 3 6-3 10 1-5-7V14Z" fill="#a8683f" />
        <ellipse cx="20" cy="14" rx="11" ry="6" fill="#f2d29b" />
        <ellipse cx="20" cy="14" rx="5" ry="2.4" stroke="#b9793f" />
        <path d="M15 23v6m10-6v4" />
      </>
    ),
  },
  {
    name: "the pumpkin",
    drawing: (
      <>
        <path d="M18 13q0-6 5-8l2 3q-3 1-3 5Z" fill="#5aa86b" />
        <ellipse cx="20" cy="23" rx="16" ry="12" fill="#f79b32" />
        <ellipse cx="20" cy="23" rx="7" ry="12" fill="#ffb452" />
      </>
    ),
  },
  {
    name: "the beehive",
    drawing: (
      <>
        <path d="M6 34C3 2 35 2 32 34Z" fill="#f5c04a" />
        <path d="M11 15h16M7.5 21h23M6 27.5h26" stroke="#b9793f" />
        <path d="M15 34c0-9 8-9 8 0Z" fill="#46291c" />
        <ellipse cx="32" cy="6" rx="2" ry="2.6" fill="#fff" strokeWidth=".8" />
        <ellipse cx="33" cy="9.5" rx="3.6" ry="2.5" fill="#ffd21f" strokeWidth="1" />
      </>
    ),
  },
  {
    name: "the apple tree",
    drawing: (
      <>
        <path d="m17 24-2 12h10l-2-12Z" fill="#a8683f" />
        <path d="M11 26C1 25 2 13 9 12c1-11 21-11 22 0 7 1 8 13-2 14q-9 3-18 0Z" fill="#5aa850" />
        <path d="M12 19h.1M20 11h.1M27 20h.1" stroke="#e8453c" strokeWidth="5" />
      </>
    ),
  },
  {
    name: "the well",
    drawing: (
      <>
        <path d="M10 14v10m20-10v10M20 14v5" strokeWidth="2" />
        <path d="m4 15 7-10h18l7 10Z" fill="#e2674a" />
        <path d="M7 23h26v11q-13 4-26 0Z" fill="#bcc3cf" />
        <path d="M7 29h26m-18-6v6m10-6v6m-5 0v6" stroke="#7d8698" />
      </>
    ),
  },
  {
    name: "the tent",
    drawing: (
      <>
        <path d="M20 10V3l7 2-7 3" fill="#e8453c" />
        <path d="M3 34 20 9l17 25Z" fill="#5fb4e8" />
        <path d="m14 34 6-16 6 16Z" fill="#27415c" />
      </>
    ),
  },
  {
    name: "the log",
    drawing: (
      <>
        <path d="M10 16h10l3-7 5 2-2 5h5c8 2 8 15 0 16H10Z" fill="#a8683f" />
        <ellipse cx="10" cy="24" rx="6.5" ry="8" fill="#f2d29b" />
        <ellipse cx="10" cy="24" rx="3" ry="4.4" fill="#46291c" />
        <path d="M21 22h9m-7 5h9" />
      </>
    ),
  },
  {
    name: "the carrots",
    drawing: (
      <Pair x={20}>
        <path d="M12 15 7 6m5 9V4m0 11 5-9" stroke="#3f9a45" strokeWidth="2.8" />
        <path d="M6 18c0-6 12-6 12 0q-2 13-6 18-4-5-6-18Z" fill="#f58229" />
        <path d="M7 21h4m2 5h3" />
      </Pair>
    ),
  },
  {
    name: "the snail",
    drawing: (
      <>
        <path d="m30 17-2-8m6 8 2-8M3 34q6-6 23-6c0-16 12-15 11-5q0 11-9 11Z" fill="#f2d29b" />
        <circle cx="17" cy="20" r="11" fill="#c58be0" />
        <path d="M17 21c-4-2 0-7 4-3s-3 12-9 5M33 21h.1" strokeWidth="1.6" />
      </>
    ),
  },
  {
    name: "the nest",
    drawing: (
      <>
        <Pair x={20}>
          <ellipse cx="14.5" cy="18" rx="5.5" ry="8" fill="#b8ecf4" />
        </Pair>
        <path d="M3 20q17 5 34 0c0 19-34 19-34 0Z" fill="#c48a55" />
        <path d="m8 26 11 3m3-3 10-1M16 32l12-2" />
      </>
    ),
  },
];

export const landmarkAt = (site: number) => landmarks[site] ?? toadstools;
