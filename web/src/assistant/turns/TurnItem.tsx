import clsx from "clsx";
import { Pencil, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Pad } from "../../generated/assistant";
import styles from "./Turns.module.css";
import { TurnText } from "./TurnText";

type Props = {
  pad: Pad;
  index: number;
  clashes?: boolean;
  onOpen: (index: number) => void;
  children?: ReactNode;
};

export function TurnItem({ pad, index, clashes, onOpen, children }: Props) {
  const turn = pad.turns[index];
  if (!turn) return null;
  return (
    <li className={clsx(clashes && styles.clashing)}>
      <button type="button" className={styles.turn} onClick={() => onOpen(index)}>
        <span className="screen-reader-only">Change turn </span>
        <TurnText pad={pad} turn={turn} number={index + 1} />
        {clashes && <TriangleAlert size={18} role="img" aria-label="It clashes" />}
        <Pencil size={16} aria-hidden />
      </button>
      {children}
    </li>
  );
}
