import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, X } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { IconButton } from "../Button";
import styles from "./Review.module.css";

type Props = { turn: number; last: number; onPick: (turn: number) => void; onClose: () => void };

/** Buttons to step through the game, and the keys that do the same from anywhere. Its grid area is "stepper". */
export function Stepper({ turn, last, onPick, onClose }: Props) {
  const [back, on] = [Math.max(0, turn - 1), Math.min(last, turn + 1)];
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const keys: Record<string, number> = { ArrowLeft: back, ArrowRight: on, Home: 0, End: last };
    const wanted = keys[event.key];
    const elsewhere = event.target instanceof Element && event.target.closest("input, [role=dialog]");
    if (wanted === undefined || elsewhere || event.altKey || event.metaKey) return;
    event.preventDefault();
    onPick(wanted);
  });
  useEffect(() => {
    window.addEventListener("keydown", pressed);
    return () => window.removeEventListener("keydown", pressed);
  }, []);

  return (
    <nav className={styles.stepper} aria-label="Turns">
      <IconButton icon={ChevronFirst} label="The deal" onClick={() => onPick(0)} />
      <IconButton icon={ChevronLeft} tone="plain" label="Previous turn" onClick={() => onPick(back)} />
      <b role="status">{turn === 0 ? "The deal" : `Turn ${turn} of ${last}`}</b>
      <IconButton icon={ChevronRight} tone="primary" label="Next turn" onClick={() => onPick(on)} />
      <IconButton icon={ChevronLast} label="Last turn" onClick={() => onPick(last)} />
      <IconButton icon={X} label="Close the review" onClick={onClose} />
    </nav>
  );
}
