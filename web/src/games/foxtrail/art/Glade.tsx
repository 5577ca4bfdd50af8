import type { ReactNode } from "react";
import { Drawing, Pair } from "./Drawing";
import { badger } from "./pictures";
import { flowers, grass, maple, oak, pine } from "./plants";

export function At({
  x,
  y,
  scale = 1,
  children,
}: {
  x: number;
  y: number;
  scale?: number;
  children: ReactNode;
}) {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

/** Badger from head to foot, 40 by 72. */
export const wholeBadger = (
  <g strokeWidth="1.1">
    <Pair x={20}>
      <ellipse cx="13" cy="69" rx="6" ry="3" fill="#55505f" />
      <path d="M10 41C3 40-3 33-1 30s8 1 13 5Z" fill="#8f8a9c" />
    </Pair>
    <path d="M10 32C-2 72 10 68 20 68s22 4 10-36Z" fill="#8f8a9c" />
    <path d="M13 40h14l4 22q-11 4-22 0Z" fill="#7fd0ff" />
    <path d="M16 52h8v4q-4 3-8 0Z" fill="#fff" />
    {badger}
  </g>
);

/** Badger in tears, with drooping arms, the same size. */
export const sadBadger = (
  <g strokeWidth="1.1">
    <Pair x={20}>
      <ellipse cx="13" cy="69" rx="6" ry="3" fill="#55505f" />
      <path d="M11 37C3 42 0 54 3 56s7-6 10-13Z" fill="#8f8a9c" />
    </Pair>
    <path d="M10 32C-2 72 10 68 20 68s22 4 10-36Z" fill="#8f8a9c" />
    <path d="M13 40h14l4 22q-11 4-22 0Z" fill="#7fd0ff" />
    {badger}
    <path d="M16 35.5q4-4 8 0" />
    <Pair x={20}>
      <path d="m9.5 19.5 6-3" stroke="#fff" strokeWidth="1.4" />
      <path d="M11.5 24q-4 6 0 6t0-6ZM7 32q-4 6 0 6t0-6Z" fill="#8fdcff" stroke="#2f7df6" strokeWidth=".6" />
    </Pair>
  </g>
);

export const rain = (
  <g stroke="#dbe8ff" strokeWidth="1.4" opacity=".7">
    {Array.from({ length: 36 }, (_, drop) => (
      <path key={drop} d={`M${8 + ((drop * 89) % 312)} ${30 + ((drop * 53) % 160)}l-3 9`} />
    ))}
  </g>
);

const flags = ["#e8453c", "#ffc61a", "#2f7df6", "#ff6fb2", "#2fa84f"];

export const bunting = (
  <g strokeWidth="1.2">
    <path d="M0 0Q160 44 320 0" />
    {[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((flag) => {
      const along = flag / 12;
      const place = `translate(${320 * along} ${88 * along * (1 - along)}) rotate(${15 - 30 * along})`;
      return <path key={flag} d="M-8 0H8L0 16Z" fill={flags[flag % flags.length]} transform={place} />;
    })}
  </g>
);

/** The backdrop of the story's pages, 320 by 200. */
export function Glade({
  gloomy,
  className,
  children,
}: {
  gloomy?: boolean;
  className?: string;
  children: ReactNode;
}) {
  return (
    <Drawing box="0 0 320 200" className={className}>
      <g stroke="none">
        <rect width="320" height="200" fill={gloomy ? "#9aa6bd" : "#cdebfa"} />
        {!gloomy && <circle cx="262" cy="44" r="25" fill="#ffdf6b" stroke="#fff3b899" strokeWidth="10" />}
        <path
          d="M62 52c-10 0-10-12 0-12 2-13 22-14 26-3 14-4 19 15 4 15ZM176 34c-8 0-8-9 0-9 2-10 16-10 19-2 11-3 14 11 3 11Z"
          fill={gloomy ? "#5d6680" : "#fff"}
          opacity=".85"
        />
        <path d="M0 108Q60 72 140 104T320 92V200H0Z" fill="#9fcf88" />
      </g>
      <At x={104} y={104} scale={0.9}>
        {pine}
      </At>
      <At x={198} y={118} scale={0.9}>
        {oak}
      </At>
      <At x={222} y={120} scale={1.1}>
        {pine}
      </At>
      <path d="M0 128Q110 104 200 124T320 120V200H0Z" fill="#b9dd8a" stroke="none" />
      <At x={46} y={128} scale={1.7}>
        {maple}
      </At>
      <At x={14} y={142} scale={2.6}>
        {oak}
      </At>
      <At x={306} y={136} scale={2.4}>
        {pine}
      </At>
      <At x={16} y={190} scale={1.6}>
        {flowers}
      </At>
      <At x={302} y={192} scale={1.6}>
        {flowers}
      </At>
      <At x={92} y={194} scale={1.5}>
        {grass}
      </At>
      <At x={236} y={192} scale={1.5}>
        {grass}
      </At>
      {gloomy && <rect width="320" height="200" fill="#27325a" opacity=".45" stroke="none" />}
      {children}
    </Drawing>
  );
}
