import type { Value } from "../../../generated/tangle";
import { type Build, ground, handOf, ink } from "./build";

/** A thick line with an outline: an arm, a leg or a sleeve. */
export function Limb({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <g fill="none">
      <path d={d} stroke={ink} strokeWidth={width + 3.5} />
      <path d={d} stroke={colour} strokeWidth={width} />
    </g>
  );
}

/** Both arms, from the shoulder to this part of their length. */
export function arms(build: Build, part = 1): string {
  const [x, y] = [build.half - 3, build.neck + 5];
  const hand = handOf(build);
  const [across, down] = [(hand.x - x) * part, (hand.y - y) * part];
  return `M${x} ${y}l${across} ${down}M${-x} ${y}l${-across} ${down}`;
}

function Dress({ neck, hip, half }: Build) {
  const [waist, hem, flare] = [neck + (hip - neck) * 0.35, hip + (ground - hip) * 0.3, half + 11];
  const dots = [-0.62, 0, 0.62].map((x) => `M${x * flare} ${hem - 4}h0`).join("");
  return (
    <>
      <path
        d={`M${4 - half} ${neck}H${half - 4}L${half - 6} ${waist}L${flare} ${hem}Q0 ${hem + 6} ${-flare} ${hem}L${6 - half} ${waist}Z`}
        fill="#e8508a"
      />
      <path d={`${dots}M-6 ${(waist + hem) / 2 - 1}h0m12 0h0`} stroke="#fff" strokeWidth={4.5} />
    </>
  );
}

function Trousers({ neck, hip, half }: Build) {
  const waist = neck + (hip - neck) * 0.45;
  return (
    <>
      <path d={`M${3 - half} ${neck}H${half - 3}L${half} ${waist}H${-half}Z`} fill="#fff" />
      <path d={`M-6 ${neck + 1}V${waist}M6 ${neck + 1}V${waist}`} stroke="#1d4b9b" strokeWidth={3.5} />
      <path
        d={`M${-half} ${waist}H${half}L${half + 3} 90H3L0 ${hip - 2}L-3 90H${-half - 3}Z`}
        fill="#2f6fd6"
      />
    </>
  );
}

function TShirt({ neck, hip, half }: Build) {
  const side = `l12 8l-5 8l-5-3V${hip}`;
  return (
    <>
      <path d={`M${2 - half} ${neck}H${half - 2}${side}H${-half}V${neck + 13}l-5 3l-5-8Z`} fill="#ffd231" />
      <path
        transform={`translate(0 ${(neck + hip) / 2 + 1})`}
        d="M0-7l2 4.6 5 .4-3.8 3.3 1.2 5L0 3.6l-4.4 2.7 1.2-5L-7-2l5-.4Z"
        fill="#d8431f"
        stroke="none"
      />
    </>
  );
}

function Sweater(build: Build) {
  const { neck, hip, half } = build;
  const zigzag = (y: number) => `M${2 - half} ${y}${`l${(half - 2) / 3} -4l${(half - 2) / 3} 4`.repeat(3)}`;
  return (
    <>
      <Limb d={arms(build, 0.8)} colour="#23935a" width={8} />
      <rect x={-half - 1} y={neck} width={2 * half + 2} height={hip - neck + 1} rx={6} fill="#23935a" />
      <path
        d={zigzag(neck + (hip - neck) * 0.5) + zigzag(hip - 4)}
        fill="none"
        stroke="#fff"
        strokeWidth={2.4}
      />
    </>
  );
}

/** Whoever has no clothes makes do with a barrel. */
function Barrel({ neck, hip, half }: Build) {
  const [top, foot] = [neck + 4, hip + 4];
  const [middle, third] = [(top + foot) / 2, (foot - top) / 4];
  return (
    <>
      <path
        d={`M${-half} ${top}H${half}Q${half + 9} ${middle} ${half} ${foot}H${-half}Q${-half - 9} ${middle} ${-half} ${top}Z`}
        fill="#c08a4e"
      />
      <path d={`M-8 ${top}V${foot}M0 ${top}V${foot}M8 ${top}V${foot}`} stroke="#7a4d21" strokeWidth={1.4} />
      <path
        d={`M${-half - 2} ${top + third}H${half + 2}M${-half - 2} ${foot - third}H${half + 2}`}
        strokeWidth={3}
      />
    </>
  );
}

const garments = { dress: Dress, trousers: Trousers, t_shirt: TShirt, sweater: Sweater, no_clothes: Barrel };

export const isClothes = (value: Value | undefined): value is keyof typeof garments =>
  value !== undefined && value in garments;

export function Clothes({ value, build }: { value: Value | undefined; build: Build }) {
  const Garment = isClothes(value) ? garments[value] : undefined;
  return Garment && <Garment {...build} />;
}
