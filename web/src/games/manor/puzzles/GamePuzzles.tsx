import { ChevronLeft, ChevronRight, X } from "lucide-react";
import { useState } from "react";
import type { Puzzle } from "../../../generated/manor";
import { Button, IconButton } from "../../../kit/Button";
import { useBackCloses } from "../../../kit/back";
import { namesInTurn } from "../../../kit/naming";
import { ReviewTop } from "../../../kit/Tabletop";
import { type Manor, useManor } from "../context";
import styles from "./Puzzle.module.css";
import { type Attempt, PuzzleBoard } from "./PuzzleBoard";

/** A finished game's puzzles, this seat's first. They take the review's place, which would give them away. */
export function GamePuzzles({ puzzles, onClose }: { puzzles: Puzzle[]; onClose: () => void }) {
  useBackCloses(onClose);
  const table = useManor();
  const [at, setAt] = useState(0);
  const [attempts, setAttempts] = useState<Record<number, Attempt>>({});
  const own = puzzles.filter(({ seat }) => seat === table.seat);
  const puzzle = [...own, ...puzzles.filter((each) => !own.includes(each))][at];
  if (!puzzle) return null;
  const who = namesInTurn<Manor>({ ...table, seat: undefined }, puzzle.turn);
  const last = at + 1 === puzzles.length;
  const whose = own.includes(puzzle) ? "Your" : `${who(puzzle.seat)}’s`;
  return (
    <ReviewTop key={at} className={styles.page} aria-label="Puzzles">
      <nav className={styles.bar} aria-label="Puzzles">
        <IconButton icon={ChevronLeft} label="Previous" disabled={at === 0} onClick={() => setAt(at - 1)} />
        <b>
          Puzzle {at + 1} of {puzzles.length}
        </b>
        <IconButton icon={ChevronRight} label="Skip" disabled={last} onClick={() => setAt(at + 1)} />
        <IconButton icon={X} label="Close the puzzles" onClick={onClose} />
      </nav>
      <PuzzleBoard
        {...{ puzzle, who }}
        attempt={attempts[at]}
        onAttempt={(attempt) => setAttempts({ ...attempts, [at]: attempt })}
        set={table.scene.set}
        caption={`${whose} seat, after turn ${puzzle.turn}`}
        afterwards={
          <Button tone="primary" onClick={last ? onClose : () => setAt(at + 1)}>
            {last ? "Back to the review" : "Next puzzle"}
          </Button>
        }
      />
    </ReviewTop>
  );
}
