import type { ReactNode } from "react";

export const ink = "#46291c";
export const cream = "#fff6e3";

type Props = { box: string; className?: string; children: ReactNode };

/** A picture in the book's one pen. Whoever shows it gives it its words. */
export function Drawing({ box, className, children }: Props) {
  return (
    <svg
      viewBox={box}
      className={className}
      stroke={ink}
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      fill="none"
      aria-hidden
    >
      {children}
    </svg>
  );
}

/** Draws the left half of something, and its reflection about `x`. */
export function Pair({ x = 70, children }: { x?: number; children: ReactNode }) {
  return (
    <>
      {children}
      <g transform={`matrix(-1 0 0 1 ${2 * x} 0)`}>{children}</g>
    </>
  );
}

/** A thick coloured line with the pen's outline round it. */
export function Tube({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <>
      <path d={d} strokeWidth={width + 4} />
      <path d={d} strokeWidth={width} stroke={colour} />
    </>
  );
}
