import {
  Ban,
  CarTaxiFront,
  Crosshair,
  Crown,
  Flame,
  Flower2,
  Footprints,
  Ghost,
  Handshake,
  Hourglass,
  type LucideIcon,
  Magnet,
  Radar,
  Repeat,
  Shield,
  Shuffle,
  Undo2,
  VolumeOff,
  Wrench,
} from "lucide-react";
import type { Facing, Family, Kind, KindEntry } from "../../../generated/tangle";
import { ink } from "./build";

export const degrees: Record<Facing, number> = { up: 0, right: 90, down: 180, left: 270 };

const arrow = "M0-14l10 12H4v14h-8V-2h-6Z";
const pointers: Partial<Record<Kind, { path: string; turn?: number }>> = {
  diagonal: { path: arrow, turn: 45 },
  skip: { path: "M0-15l10 11h-20ZM0-5l10 11H3.5v7h-7V6H-10Z" },
  multiarrow: { path: "M-4-15l7.5 9H-1.5V1.5H6v-5L15 4l-9 7.5v-5H-6.5V-6h-5Z" },
};

type DialProps = { kind: Kind; facing: Facing; colour?: string; className?: string };

/** The pin that shows where a card sends a chain. It is 36 across, about the origin. */
export function Dial({ kind, facing, colour, className }: DialProps) {
  const { path, turn = 0 } = pointers[kind] ?? { path: arrow };
  return (
    <>
      <circle cx={1} cy={2} r={18} fill="#0005" />
      <circle r={17.5} fill={colour ?? "#fffdf6"} stroke={colour ? "#fffdf6" : ink} strokeWidth={1.6} />
      <path
        className={className}
        style={{ rotate: `${degrees[facing] + turn}deg` }}
        d={path}
        fill={colour ? "#fff" : ink}
      />
    </>
  );
}

const emblems: Partial<Record<Kind, LucideIcon>> = {
  rule_change: Shuffle,
  negate: Ban,
  flee: Footprints,
  taxi: CarTaxiFront,
  strict_research: Crosshair,
  wide_sweep: Radar,
  last_chance: Hourglass,
  buddy: Handshake,
  out_of_service: Wrench,
  silent_killer: VolumeOff,
  unafraid: Shield,
  ego: Crown,
  repetitive: Repeat,
  thingphobia: Ghost,
  obsession: Magnet,
  payback: Undo2,
  wallflower: Flower2,
  pyromaniac: Flame,
};

const familyColours: Record<Family, string> = {
  web: "#ffd231",
  guessing: "#9fe0f5",
  modifying: "#ffab7a",
  hand: "#dcc2f7",
};

const hasEmblem = (kind: Kind) => kind in emblems;

/** The sticker of a card that does more than point. It is 30 across, about the origin. */
export function Emblem({ entry }: { entry: KindEntry }) {
  const Icon = emblems[entry.kind];
  if (!Icon) return null;
  return (
    <>
      <rect
        x={-15}
        y={-15}
        width={30}
        height={30}
        rx={7}
        fill={familyColours[entry.family]}
        stroke={ink}
        strokeWidth={1.6}
      />
      <Icon x={-11.5} y={-11.5} size={23} color={ink} strokeWidth={2.3} />
    </>
  );
}

/** A kind on its own: its sticker, or its pin if it has none. */
export function KindIcon({ entry, size = 36 }: { entry: KindEntry; size?: number }) {
  return (
    <svg viewBox="-20 -20 40 40" width={size} height={size} aria-hidden="true">
      {hasEmblem(entry.kind) ? <Emblem entry={entry} /> : <Dial kind={entry.kind} facing="up" />}
    </svg>
  );
}
