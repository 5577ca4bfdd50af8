import { Footprints, Undo2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../kit/Button";
import { Confirm } from "../../../kit/Sheet";
import { counted } from "../../../kit/words";
import { toward } from "../board/steering";
import type { Route } from "../board/useRoute";
import { Picture } from "../Card";
import { faceOf } from "../cards";
import { useManor } from "../context";
import { tagOf } from "../notebook/tags";
import styles from "./Stage.module.css";

const fewestOffered = 3;

export function MoveControls({ route }: { route: Route }) {
  const context = useManor();
  const { set } = context.scene;
  const [staying, setStaying] = useState(false);
  const { moves, path } = route;
  const end = path.length > 1 ? path.at(-1) : undefined;
  const start = path[0];

  // Every room in reach, and enough of the nearest others to give a choice.
  const rooms = moves.approaches
    .filter(({ room }) => start?.type !== "in_room" || start.room !== room)
    .map(({ room, remaining }) => ({ room, short: moves.dash_to.includes(room) ? 0 : remaining }))
    .sort((a, b) => a.short - b.short)
    .filter(({ short }, place) => short === 0 || place < fewestOffered);

  const verb =
    end === undefined
      ? "Stay here"
      : end.type === "in_room"
        ? `Enter the ${faceOf(set, end.room).name}`
        : `Walk ${counted(path.length - 1, "step")}`;
  return (
    <>
      <div className={styles.rooms}>
        {rooms.map(({ room, short }) => (
          <Button
            key={room}
            aria-pressed={end?.type === "in_room" && end.room === room}
            onClick={() => route.aim(toward(moves, room))}
          >
            <Picture face={faceOf(set, room)} />
            <span>
              {faceOf(set, room).name}
              <small className="muted">
                {short > 0 ? `${short} short` : tagOf(context, room) ? "in reach, known" : "in reach"}
              </small>
            </span>
          </Button>
        ))}
      </div>
      <Button icon={Undo2} disabled={!route.mayUndo} onClick={route.undo}>
        Undo
      </Button>
      <Button
        tone={end ? "primary" : "plain"}
        icon={Footprints}
        disabled={!route.mayGo}
        onClick={end ? route.go : () => setStaying(true)}
      >
        {end || route.mayGo ? verb : "Choose a way out"}
      </Button>
      {staying && (
        <Confirm
          title="Stay where you are?"
          verb="Stay"
          onConfirm={() => context.act({ type: "walk", path: [] })}
          onClose={() => setStaying(false)}
        >
          You will give up this roll without moving.
        </Confirm>
      )}
    </>
  );
}
