import clsx from "clsx";
import { Layers, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Puzzle } from "../../../generated/manor";
import { Button, IconButton } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { play } from "../../../kit/sound";
import { capitalised, counted } from "../../../kit/words";
import { Card } from "../Card";
import { faceOf } from "../cards";
import { Gallery } from "../Gallery";
import { NamedProof } from "../hints/NamedProof";
import { Clues, type Names } from "./Clues";
import styles from "./Puzzle.module.css";

type Holder = number | "envelope";
export type Attempt = { wrong: Holder[]; ending?: "solved" | "shown" };

type Props = Names & {
  puzzle: Puzzle;
  attempt: Attempt | undefined;
  onAttempt: (attempt: Attempt) => void;
  /** Where the puzzle comes from. */
  caption: string;
  /** What is offered once it has been answered. */
  afterwards: ReactNode;
};

/** The buttons have gone, and on a phone the proof lies below the clues. */
const reveal = (answer: HTMLElement | null) => {
  answer?.focus({ preventScroll: true });
  answer?.scrollIntoView({ block: "nearest" });
};

/** One puzzle: its clues, its question, and in the end its proof. */
export function PuzzleBoard({ puzzle, set, who: named, attempt, onAttempt, caption, afterwards }: Props) {
  const { wrong = [], ending } = attempt ?? {};
  const [browsing, setBrowsing] = useState(false);
  const who = (seat: number) => (seat === puzzle.seat ? "You" : named(seat));
  const face = faceOf(set, puzzle.card);
  const rivals = [...puzzle.hand_sizes.keys()].filter((seat) => seat !== puzzle.seat);
  const choose = (holder: Holder) => {
    if (holder === (puzzle.holder ?? "envelope")) {
      play("win");
      onAttempt({ wrong, ending: "solved" });
    } else if (!wrong.includes(holder)) onAttempt({ wrong: [...wrong, holder] });
  };

  return (
    <div className={styles.board}>
      <div className={clsx("paper", styles.evidence)}>
        <div className={styles.caption}>
          <p>
            <span className={clsx(styles.grade, styles[puzzle.grade])}>{capitalised(puzzle.grade)}</span>{" "}
            {caption}
          </p>
          <IconButton icon={Layers} label="All the cards" onClick={() => setBrowsing(true)} />
        </div>
        <Clues {...{ puzzle, set, who }} />
      </div>
      <div className={clsx("paper", styles.question, !ending && styles.asking)}>
        <div className={styles.subject}>
          <Card face={face} />
          {ending ? (
            <h2>
              {ending === "solved" && "Right! "}
              {puzzle.holder === undefined
                ? `${face.name} is in the envelope.`
                : `${who(puzzle.holder)} holds ${face.name}.`}
            </h2>
          ) : (
            <div>
              <h2>Where is {face.name}?</h2>
              <p className="muted" role="status">
                {wrong.length > 0 ? "Not there. Look again." : "The clues prove it."}
              </p>
            </div>
          )}
        </div>
        {ending ? (
          <section
            className={clsx("stack", styles.answer)}
            aria-label="The answer"
            tabIndex={-1}
            ref={reveal}
          >
            <NamedProof steps={puzzle.proof} {...{ set, who }} />
            <p className="muted">
              The longest chain in this proof has {counted(puzzle.depth, "step")}, which makes it{" "}
              {puzzle.grade}.
            </p>
            {afterwards}
          </section>
        ) : (
          <fieldset className={styles.choices} aria-label="Your answer">
            {[...rivals, "envelope" as const].map((holder) => (
              <Button
                key={holder}
                icon={wrong.includes(holder) ? X : undefined}
                className={clsx(wrong.includes(holder) && styles.wrong)}
                aria-disabled={wrong.includes(holder)}
                onClick={() => choose(holder)}
              >
                {holder === "envelope" ? "The envelope" : who(holder)}
              </Button>
            ))}
            <Button tone="quiet" onClick={() => onAttempt({ wrong, ending: "shown" })}>
              Show the proof
            </Button>
          </fieldset>
        )}
      </div>
      {browsing && (
        <Sheet title="All the cards" wide onClose={() => setBrowsing(false)}>
          <Gallery set={set} />
        </Sheet>
      )}
    </div>
  );
}
