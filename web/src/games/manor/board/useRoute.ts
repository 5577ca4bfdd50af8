import { useEffect, useEffectEvent, useState } from "react";
import type { Place, Square, ToMove } from "../../../generated/manor";
import type { TableProps } from "../../../kit/game";
import type { Manor } from "../context";
import { pathTo, stepped, type Target } from "./steering";

/** A move being planned. Nothing reaches the server until `go`. */
export type Route = {
  moves: ToMove;
  /** It starts where the piece stands. */
  path: Place[];
  mayGo: boolean;
  mayUndo: boolean;
  /** Aiming at the same target twice goes there, which is what makes a double-click work. */
  aim: (target: Target) => void;
  undo: () => void;
  /** It does nothing until the path leads somewhere, so that no stray tap gives up the move. */
  go: () => void;
};

const arrows: Record<string, Square> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

function useKeys(onKey: (event: KeyboardEvent) => boolean) {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const typing =
      event.target instanceof Element && event.target.closest("input, [role=dialog], [role=tablist]");
    if (!typing && !event.altKey && !event.metaKey && onKey(event)) event.preventDefault();
  });
  useEffect(() => {
    window.addEventListener("keydown", handle);
    return () => window.removeEventListener("keydown", handle);
  }, []);
}

export function useRoute({ scene: { board }, view, mayAct, act }: TableProps<Manor>): Route | undefined {
  const [plan, setPlan] = useState<{ turn: number; targets: Target[] }>();
  const moves = view.question?.type === "to_move" && mayAct ? view.question : undefined;
  const targets = plan?.turn === view.turn ? plan.targets : [];
  const target = targets.at(-1) ?? { stop: 0 };
  const stop = "stop" in target ? target.stop : 0;
  const mayGo = "dash" in target || moves?.reach[stop]?.may_stop === true;

  const setTargets = (next: Target[]) => setPlan({ turn: view.turn, targets: next });
  const undo = () => setTargets(targets.slice(0, -1));
  const go = () => {
    if (!moves || !mayGo || ("stop" in target && stop === 0)) return;
    act(
      "dash" in target
        ? { type: "dash", room: target.dash }
        : { type: "walk", path: pathTo(moves, stop).slice(1) },
    );
  };
  const aim = (next: Target) =>
    targets.length > 0 && JSON.stringify(next) === JSON.stringify(target)
      ? go()
      : setTargets([...targets, next]);

  useKeys(({ key, target: focused }) => {
    if (!moves || !board) return false;
    const arrow = arrows[key];
    const next = arrow && stepped(board, moves, stop, arrow);
    if (next !== undefined) {
      setTargets([...targets, { stop: next }]);
      // Otherwise Enter would press whichever button was last used.
      if (focused instanceof HTMLButtonElement) focused.blur();
    }
    if (key === "Backspace") undo();
    const confirming =
      key === "Enter" &&
      targets.length > 0 &&
      !(focused instanceof HTMLButtonElement || focused instanceof HTMLAnchorElement);
    if (confirming) go();
    return arrow !== undefined || key === "Backspace" || confirming;
  });

  if (!moves) return undefined;
  const path = pathTo(moves, stop);
  if ("dash" in target) path.push({ type: "in_room", room: target.dash });
  return { moves, path, mayGo, mayUndo: targets.length > 0, aim, undo, go };
}
