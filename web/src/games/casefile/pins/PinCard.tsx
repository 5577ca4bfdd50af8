import { Handle, type Node, type NodeProps, Position, useReactFlow } from "@xyflow/react";
import { CalendarClock, Lightbulb, type LucideIcon, MapPin, Search, User } from "lucide-react";
import type { FocusEvent, KeyboardEvent } from "react";
import { artUrl } from "../../../kit/game";
import { NotSent } from "../../../kit/NotSent";
import { listOf } from "../../../kit/words";
import { useCasefile } from "../context";
import type { Pin, PinKind } from "../notes/jottings";
import { movePin } from "./editing";
import styles from "./Pins.module.css";
import { pinWidth, type Spot } from "./placing";

export type PinNode = Node<{ pin: Pin; spot: Spot }, "pin">;

const icons: Record<PinKind, LucideIcon> = {
  person: User,
  evidence: Search,
  place: MapPin,
  date: CalendarClock,
  idea: Lightbulb,
};

const stride = 24;
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-stride, 0],
  ArrowRight: [stride, 0],
  ArrowUp: [0, -stride],
  ArrowDown: [0, stride],
};

export function PinCard({
  id,
  data: { pin },
  positionAbsoluteX: x,
  positionAbsoluteY: y,
}: NodeProps<PinNode>) {
  const { dossier, jottings, jot, editPin, unsentTeamNotes } = useCasefile();
  const flow = useReactFlow();
  const Icon = icons[pin.kind];
  const source = dossier.documents.get(pin.source ?? "")?.paper;
  const picture = pin.kind === "person" && source?.title === pin.text ? source.picture : undefined;
  const tied = [...jottings.string.values()].flatMap(({ from, to, label }) => {
    const other = jottings.pin.get(from === id ? to : to === id ? from : "");
    return other ? [label ? `${other.text} (${label})` : other.text] : [];
  });

  const nudge = (event: KeyboardEvent) => {
    const step = arrows[event.key];
    if (!step || !jot) return;
    event.preventDefault();
    const position = { x: x + step[0], y: y + step[1] };
    flow.updateNode(id, { position });
    movePin(id, position, jottings.pin, jot);
  };
  const reveal = ({ target }: FocusEvent) => {
    if (target.matches(":focus-visible")) flow.setCenter(x + pinWidth / 2, y + 40, { zoom: flow.getZoom() });
  };

  return (
    <>
      <button
        type="button"
        className={styles.pin}
        style={{ width: pinWidth }}
        data-kind={pin.kind}
        onClick={() => jot && editPin({ id, kind: pin.kind, text: pin.text, source: pin.source })}
        onKeyDown={nudge}
        onFocus={reveal}
      >
        {picture && <img src={artUrl(picture)} alt="" draggable={false} />}
        <small>
          <Icon size={13} aria-hidden /> {pin.kind}
        </small>{" "}
        {pin.text}
        {unsentTeamNotes.has(`pin.${id}`) && <NotSent />}
        {tied.length > 0 && <span className="screen-reader-only">, tied to {listOf(tied)}</span>}
      </button>
      <Handle type="source" position={Position.Top} className={styles.head} aria-hidden />
    </>
  );
}
