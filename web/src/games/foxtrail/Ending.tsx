import clsx from "clsx";
import { BookOpen } from "lucide-react";
import { useEffect, useState } from "react";
import type { Over, Suspect } from "../../generated/foxtrail";
import { Button } from "../../kit/Button";
import { EndButtons } from "../../kit/EndButtons";
import { play } from "../../kit/sound";
import { FoxFigure } from "./art/Fox";
import { At, bunting, Glade, rain, sadBadger, wholeBadger } from "./art/Glade";
import { cake, den, emptyPlate } from "./art/pictures";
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

function Party({ thief }: { thief: Suspect | undefined }) {
  return (
    <Glade>
      {bunting}
      <At x={222} y={86} scale={1.4}>
        {wholeBadger}
      </At>
      <At x={38} y={42} scale={0.98}>
        <g className={styles.dancing}>{thief && <FoxFigure suspect={thief} />}</g>
      </At>
      <At x={162} y={130} scale={1.55}>
        {cake}
      </At>
    </Glade>
  );
}

/** A child must see at a glance that this is not a win: it rains, Badger cries, and the cake is far away. */
function Getaway({ thief }: { thief: Suspect | undefined }) {
  return (
    <Glade gloomy>
      <At x={228} y={62} scale={2.1}>
        {den}
      </At>
      <At x={190} y={74} scale={0.5}>
        {thief && <FoxFigure suspect={thief} />}
      </At>
      <At x={253} y={110} scale={0.8}>
        {cake}
      </At>
      {rain}
      <At x={52} y={42} scale={2.1}>
        {sadBadger}
      </At>
      <At x={134} y={136} scale={1.4}>
        {emptyPlate}
      </At>
    </Glade>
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
        {won ? <Party thief={thief} /> : <Getaway thief={thief} />}
        <div className={styles.words}>
          <h2>{headline}</h2>
          <div className={styles.things}>
            {thief?.outfit.map((thing) => (
              <Token key={thing} thing={thing} worn={won || undefined} />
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
