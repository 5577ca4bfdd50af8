import clsx from "clsx";
import { BookOpen } from "lucide-react";
import { useEffect, useState } from "react";
import type { Over } from "../../generated/foxtrail";
import { Button } from "../../kit/Button";
import { EndButtons } from "../../kit/EndButtons";
import { play } from "../../kit/sound";
import { FoxFigure } from "./art/Fox";
import { At, bunting, Glade, wholeBadger } from "./art/Glade";
import { cake, den, slice } from "./art/pictures";
import { useFoxtrail } from "./context";
import styles from "./Ending.module.css";
import { Pawn } from "./Pawn";
import { ReviewSheet } from "./ReviewSheet";
import { Token } from "./Token";
import theme from "./theme.module.css";
import { storyOf } from "./words";

function Confetti() {
  return (
    <div className={styles.confetti} aria-hidden>
      {Array.from({ length: 40 }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${(piece * 37) % 100}%`,
            background: `hsl(${piece * 47} 85% 60%)`,
            animationDelay: `${(piece * 0.23) % 2.4}s`,
          }}
        />
      ))}
    </div>
  );
}

export function Ending({ over }: { over: Over }) {
  const { view, afterwards } = useFoxtrail();
  const [reviewing, setReviewing] = useState(false);
  const won = over.named === over.thief;
  const thief = view.cards[over.thief]?.suspect;
  const [headline, story] = storyOf(view, over);
  useEffect(() => play(won ? "win" : "lose"), [won]);

  return (
    <section className={styles.ending} aria-label="The end">
      <div className={clsx(theme.panel, styles.page)}>
        <Glade dusk={!won}>
          {won ? (
            bunting
          ) : (
            <At x={196} y={62} scale={2.9}>
              {den}
            </At>
          )}
          <At x={won ? 222 : 34} y={86} scale={1.4}>
            {wholeBadger}
          </At>
          <At x={won ? 38 : 126} y={42} scale={0.98}>
            <g className={clsx(won && styles.dancing)}>{thief && <FoxFigure suspect={thief} />}</g>
          </At>
          {won ? (
            <At x={162} y={130} scale={1.55}>
              {cake}
            </At>
          ) : (
            <At x={92} y={150} scale={1}>
              {slice}
            </At>
          )}
        </Glade>
        <div className={styles.words}>
          <h2>{headline}</h2>
          <div className={styles.things}>
            {thief?.outfit.map((thing) => (
              <Token key={thing} thing={thing} worn />
            ))}
          </div>
          <p>{story}</p>
          <div className={styles.team}>
            {view.pawns.map((_, seat) => (
              <span key={seat} className={clsx(won && styles.dancing)}>
                <Pawn seat={seat} />
              </span>
            ))}
          </div>
          <EndButtons>
            {afterwards}
            <Button icon={BookOpen} data-next onClick={() => setReviewing(true)}>
              Look back
            </Button>
          </EndButtons>
        </div>
      </div>
      {won && <Confetti />}
      {reviewing && <ReviewSheet onClose={() => setReviewing(false)} />}
    </section>
  );
}
