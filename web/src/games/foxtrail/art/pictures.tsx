import type { ReactNode } from "react";
import type { Face } from "../../../generated/foxtrail";
import { cream, Drawing, ink, Pair, Tube } from "./Drawing";

// Small drawings, each about 40 square, to be placed in a larger one or shown with `Picture`.

export const paw = (
  <g stroke="none">
    <path d="M20 19c6 0 12 9 10 13s-7 1-10 1-8 3-10-1 4-13 10-13Z" />
    <Pair x={20}>
      <ellipse cx="7.5" cy="18" rx="3.6" ry="4.8" transform="rotate(-25 7.5 18)" />
      <ellipse cx="15" cy="10.5" rx="3.9" ry="5.4" transform="rotate(-8 15 10.5)" />
    </Pair>
  </g>
);

export const faces: Record<Face, ReactNode> = {
  eye: (
    <>
      <path d="M2 22Q20 2 38 22 20 39 2 22Z" fill="#fff" />
      <circle cx="20" cy="21" r="7.5" fill="#2f7df6" />
      <circle cx="20" cy="21" r="3" fill={ink} />
      <path d="M20 11V6M11 14l-3-4m21 4 3-4" />
      <circle cx="23" cy="18" r="1.8" fill="#fff" stroke="none" />
    </>
  ),
  paw: <g fill="#a34a14">{paw}</g>,
  two_paws: (
    <g fill="#a34a14">
      <g transform="translate(-3 15) scale(.66)">{paw}</g>
      <g transform="translate(17 -1) scale(.66)">{paw}</g>
    </g>
  ),
};

export const cake = (
  <g strokeWidth="1.4">
    <ellipse cx="20" cy="34" rx="19" ry="4" fill="#fff" />
    <path d="M6 18v14q14 5 28 0V18Z" fill="#f2c27b" />
    <path d="M6.7 28q13.3 5 26.6 0" stroke="#d9485a" strokeWidth="2" />
    <path d="M5 18q15-8 30 0v4q-3 5-6 1-4 6-8 1-4 5-8-1-5 4-8-1Z" fill="#ffb9da" />
    <path d="M18.5 8h3v9h-3Z" fill="#7fd0ff" strokeWidth="1" />
    <path d="M20 1q4 5 0 6-4-1 0-6Z" fill="#ffc61a" strokeWidth="1" />
    <path d="M12 17h.1M28 17h.1" stroke="#d92b3a" strokeWidth="4.5" />
  </g>
);

export const emptyPlate = (
  <g strokeWidth="1.4">
    <ellipse cx="20" cy="34" rx="19" ry="5" fill="#fff" />
    <path d="M13 34h.1M21 35h.1M26 33h.1" stroke="#d9a04e" strokeWidth="2" />
  </g>
);

export const cottage = (
  <g strokeWidth="1.6">
    <path d="M27 7h5v10h-5Z" fill="#d98f78" />
    <path d="M8 19h24v17H8Z" fill={cream} />
    <path d="M3 21 20 5l17 16Z" fill="#e2674a" />
    <path d="M16 36v-7a4 4 0 0 1 8 0v7Z" fill="#5aa86b" />
  </g>
);

export const den = (
  <g strokeWidth="1.3">
    <path d="M0 35C2 4 38 4 40 35q-20 4-40 0Z" fill="#6fae55" />
    <path d="M9 36c-1-22 23-22 22 0Z" fill="#c08a52" />
    <path d="M12.5 36c-1-17 16-17 15 0Z" fill="#2e1b14" />
    <path d="M22 12V2l8 3-8 3" fill="#e2674a" />
    <path d="M7 24h.1M32 21h.1M14 15h.1" stroke="#fff6e3" strokeWidth="2.4" />
  </g>
);

export const magnifier = (
  <>
    <Tube d="m26 26 9 9" colour="#b9793f" width={3.5} />
    <circle cx="17" cy="17" r="13" fill="#ffc928" />
    <circle cx="17" cy="17" r="9.5" fill="#e3f6ff" strokeWidth="1.4" />
    <path d="M11 16q1-4 5-5" stroke="#fff" />
  </>
);

export const net = (
  <>
    <Tube d="M17 20 4 37" colour="#b9793f" width={2.5} />
    <path d="M18 19c4 14 18 18 20 11s-3-17-8-24Z" fill="#fff" strokeWidth="1.4" />
    <path d="m22 18 12 15M27 14l11 13M22 26l13-9m-8 14 11-7" strokeWidth=".8" />
    <ellipse cx="23" cy="12" rx="11" ry="7" transform="rotate(-48 23 12)" fill="#fff" strokeWidth="5" />
    <ellipse
      cx="23"
      cy="12"
      rx="11"
      ry="7"
      transform="rotate(-48 23 12)"
      stroke="#ec2f3b"
      strokeWidth="2.4"
    />
  </>
);

/** A hand whose fingertip is at 15, 4. */
export const finger = (
  <g strokeWidth="1.6" fill="#ffd9b3">
    <path d="M11.5 6a3.5 3.5 0 0 1 7 0v10q4-3 6 1 4-2 6 2 5-1 5 4 0 8-4 14H15Q8 31 4 24q3-5 7.5 1Z" />
    <path d="M18.5 16v5m6-4v5m6-3v4" strokeWidth="1.2" />
    <path d="M14 35h19v5H14Z" fill="#7fd0ff" />
  </g>
);

/** A bush, with someone behind it. */
export const hidingPlace = (
  <g strokeWidth="1">
    <g fill="#4b4266" stroke="#2c2540">
      <path d="M31 27c-3-7 1-13 8-15 3 7 1 14-4 18Z" />
      <path d="M34 15.5q2-2.5 5-3.5 1.5 3 1.2 6.5l-2.2-1.5-1.5 2Z" fill="#e9e4fa" />
      <path d="M8 13Q6 6 8 .5L14.5 6q3.5-1 7 0L28 .5Q30 6 28 13l4 3-6 7H10l-6-7Z" />
    </g>
    <Pair x={18}>
      <path d="m9.3 4 3.2 3-3 2.5Z" fill="#9d90c4" stroke="none" />
      <path d="M5.2 16q8-2.5 12.8 2.5V23h-7Z" fill="#e9e4fa" stroke="none" />
      <path d="M13.8 12.2h.1" stroke="#fff" strokeWidth="4.4" />
      <path d="M14.5 12.4h.1" stroke="#2c2540" strokeWidth="2.2" />
    </Pair>
    <path
      d="M5 38a4.5 4.5 0 0 1-2.5-8 5 5 0 0 1 4-8 5.5 5.5 0 0 1 8.5-1.5 5 5 0 0 1 8 0 5.5 5.5 0 0 1 8.5 2 5 5 0 0 1 4.5 7.5 4.5 4.5 0 0 1-2.5 8Z"
      fill="#5aa850"
      stroke="#2f6234"
    />
    <ellipse cx="18" cy="18.4" rx="2.2" ry="1.6" fill="#2c2540" stroke="none" />
    <g fill="#93d072" stroke="none">
      {[
        [8, 28],
        [20, 26],
        [14, 35],
        [27, 33],
      ].map(([x, y]) => (
        <path key={x} d={`M${x} ${y}q0-4 4.5-4 0 4-4.5 4t-3.5-3q3.5 0 3.5 3Z`} />
      ))}
    </g>
    <path d="M6.5 33h.1M21 33.5h.1M30.5 26h.1" stroke="#ffd1e0" strokeWidth="2.4" />
  </g>
);

export const map = (
  <g strokeWidth="1.6">
    <path d="m3 9 11-3 12 3 11-3v26l-11 3-12-3-11 3Z" fill="#b9dd8a" />
    <path d="M14 6v26M26 9v26" strokeOpacity=".3" />
    <path d="M8 27q5-12 11-6t10-5" stroke="#a34a14" strokeDasharray="1 4" strokeWidth="2.4" />
    <path d="m29 11 5 5m0-5-5 5" stroke="#d92b3a" strokeWidth="2.2" />
  </g>
);

export const badger = (
  <g strokeWidth="1.2">
    <Pair x={20}>
      <circle cx="7" cy="13" r="4.5" fill="#55505f" />
    </Pair>
    <path d="M20 9C2 9-1 28 10 34q10 6 20 0C41 28 38 9 20 9Z" fill="#fff" />
    <Pair x={20}>
      <path d="M15 10C6 12 6 24 15 32q3-10 0-22Z" fill="#55505f" stroke="none" />
      <circle cx="13" cy="22" r="2.4" fill="#fff" stroke="none" />
      <path d="M13.3 22.2h.1" strokeWidth="2.6" />
    </Pair>
    <ellipse cx="20" cy="30" rx="3" ry="2" fill={ink} />
    <path d="M15 11 21 0l5 11q-5 2-11 0Z" fill="#ffc61a" />
  </g>
);

export function Picture({ of, className }: { of: ReactNode; className?: string }) {
  return (
    <Drawing box="-1 -1 42 42" className={className}>
      {of}
    </Drawing>
  );
}
