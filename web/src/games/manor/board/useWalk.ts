import { useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Point } from "./geometry";

/** An attribute and not a style, because WebKit multiplies a style's pixels by the shared screen's zoom. */
export const placedAt = ({ x, y }: Point) => `translate(${x} ${y})`;

function along(way: Point[], share: number): Point | undefined {
  const steps = share * (way.length - 1);
  const [from, to = from] = way.slice(Math.floor(steps));
  const part = steps % 1;
  return from && to && { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** Whenever `at` changes, walks the group there: along the trail, or else straight. */
export function useWalk(at: Point, trail: Point[]) {
  const group = useRef<SVGGElement>(null);
  const shown = useRef(at);
  const wayHere = useEffectEvent(() => (trail.length > 1 ? trail : [shown.current, at]));

  const { x, y } = at;
  useLayoutEffect(() => {
    const moved = shown.current.x !== x || shown.current.y !== y;
    const way = wayHere();
    shown.current = { x, y };
    if (!moved || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const duration = Math.min(900, 300 + 60 * way.length);
    const began = performance.now();
    let frame = 0;
    const draw = () => {
      const time = (performance.now() - began) / duration;
      const point = time < 1 && along(way, (1 - Math.cos(Math.PI * time)) / 2);
      group.current?.setAttribute("transform", placedAt(point || { x, y }));
      if (point) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [x, y]);
  return group;
}
