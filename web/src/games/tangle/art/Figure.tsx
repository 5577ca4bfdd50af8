import type { Value } from "../../../generated/tangle";
import { Accessory, At } from "./Accessory";
import { type Build, buildOf, builds, ground, ink, outlined } from "./build";
import { arms, Clothes, Limb } from "./Clothes";

const skins = ["#f6d2b0", "#d9a273", "#b27a4e", "#efbf94"];
const hairs = [
  <path key="parting" d="M-11 10Q-12-1 0-1t11 11Q6 8 2 3q-5 6-13 7Z" fill="#4a2c17" />,
  <path key="curls" d="M-11 10q-5-5 1-8 1-5 6-3 4-3 8 0 5-2 6 3 6 3 1 8Q7 4 0 5q-7-1-11 5Z" fill={ink} />,
  <path key="bob" d="M-13 18Q-16-1 0-1t13 19h-3Q11 7 5 5q-8 3-14 3l-1 10Z" fill="#b8551e" />,
  <path key="tufts" d="M-10 4q-6 3-2 10l3-4ZM10 4q6 3 2 10l-3-4Z" fill="#e6e2da" />,
  <path key="fringe" d="M-11 9Q-11-1 0-1T11 9L6 5 2 7l-4-2-4 2Z" fill="#d9b24a" />,
];

/** The wall of a line-up, shaded up to the figure's height, with that height's initial. */
export function Gauge({ build }: { build: Build }) {
  return (
    <>
      <rect x={3} y={build.top} width={94} height={97 - build.top} rx={2} fill="#e4e6dc" />
      <path d={builds.map(({ top }) => `M3 ${top}h94`).join("")} stroke="#c9c8b8" strokeWidth={1} />
      <path d={`M3 ${build.top}h94`} stroke="#6f7a72" strokeWidth={2} />
      <text x={16} y={95} fontSize={19} fontWeight={600} textAnchor="middle" fill="#414b45">
        {build.letter}
      </text>
    </>
  );
}

/** A character, from its height, clothes and accessory. Those not yet chosen are left out. */
export function Figure({ values }: { values: (Value | undefined)[] }) {
  const [height, clothes, accessory] = values;
  const build = buildOf(height);
  const { top, neck, hip, half } = build;
  // Faces vary for charm alone, and a character always has the same one.
  const looks = [...values.join()].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 9973, 0);
  const skin = skins[looks % skins.length] ?? ink;
  return (
    <g transform="translate(52 0)" {...outlined}>
      <Limb d={`M-7 ${hip}V${ground - 3}M7 ${hip}V${ground - 3}${arms(build)}`} colour={skin} width={4.5} />
      <path d={`M-6 ${ground - 1}h-7M6 ${ground - 1}h7`} strokeWidth={5} />
      <rect
        x={3 - half}
        y={neck}
        width={2 * half - 6}
        height={hip - neck}
        rx={5}
        fill={clothes ? skin : "#b9b4a6"}
      />
      <path d={`M-11 ${hip - 2}h22v7H2l-2-2-2 2h-9Z`} fill="#6d6a66" />
      <Clothes value={clothes} build={build} />
      <At y={top}>
        <circle cy={10.5} r={10.5} fill={skin} />
        <g strokeWidth={1.4}>{hairs[looks % hairs.length]}</g>
        <path d="M-3.5 11.5h0M4.5 11.5h0" strokeWidth={2.8} />
        <path d={looks % 3 === 0 ? "M-2 16.5l5-.6" : "M-2.5 16q3 2 6-.6"} fill="none" strokeWidth={1.3} />
      </At>
      <Accessory value={accessory} build={build} />
    </g>
  );
}
