import { BaseEdge, type EdgeProps, getStraightPath, useNodes } from "@xyflow/react";
import { labelSpot } from "./placing";

/** A string runs behind the pins, so its label goes where no pin hides it. */
export function PinString({ sourceX, sourceY, targetX, targetY, label }: EdgeProps) {
  const cards = useNodes().map(({ position, measured }) => ({ ...position, height: measured?.height ?? 0 }));
  const [path] = getStraightPath({ sourceX, sourceY, targetX, targetY });
  const { x, y } = labelSpot({ x: sourceX, y: sourceY }, { x: targetX, y: targetY }, cards);
  return <BaseEdge path={path} label={label} labelX={x} labelY={y} />;
}
