import clsx from "clsx";
import { lazy, Suspense, useMemo, useState } from "react";
import type { TableProps } from "../../kit/game";
import { useArrivals, useWide } from "../../kit/hooks";
import { useSignal } from "../../kit/signal";
import { play } from "../../kit/sound";
import { Tabletop } from "../../kit/Tabletop";
import { Board } from "./board/Board";
import { useRoute } from "./board/useRoute";
import { type Manor, type ManorContext, ManorTable } from "./context";
import { Gallery } from "./Gallery";
import { Hand } from "./Hand";
import { inquiriesIn } from "./inquiries";
import { narrate } from "./narration";
import { checklistOf } from "./notebook/checklist";
import { readJottings } from "./notebook/jottings";
import { tagOf } from "./notebook/tags";
import { Players } from "./Players";
import { autoRecord, tips } from "./preferences";
import { Ending } from "./stage/Ending";
import { Reveals } from "./stage/Reveals";
import { Stage } from "./stage/Stage";
import styles from "./Table.module.css";
import { Things } from "./Things";

const ReviewPage = lazy(() => import("./review/ReviewPage"));

function useManorContext(props: TableProps<Manor>): ManorContext {
  const { scene, view, events, seat, players, notes, writeNote } = props;
  const seats = view.players.length;
  const inquiries = useMemo(() => inquiriesIn(events, seats), [events, seats]);
  const jottings = readJottings(notes.notebook, useSignal(autoRecord));
  return {
    ...props,
    inquiries,
    jottings,
    jot: (change) => writeNote("notebook", { ...jottings, ...change }),
    checklist: checklistOf(scene.set, view, inquiries, jottings),
    who: (other) => (other === seat ? "You" : (players[other]?.name ?? "")),
  };
}

/** Plays each new event's sound, and gives the words for screen readers. */
function useCommentary({ events, scene, view, seat, who }: ManorContext): string {
  const [words, setWords] = useState("");
  useArrivals(events, (fresh) => {
    setWords(fresh.map((event) => narrate(event, scene.set, who)).join(" "));
    if (view.phase.type === "over") {
      tips.set(false);
      play(seat === undefined || view.phase.winner === seat ? "win" : "lose");
    } else if (fresh.some(({ type }) => type === "rolled")) play("dice");
    else if (fresh.some(({ type }) => type === "showed")) play("card");
  });
  return words;
}

export function Table(props: TableProps<Manor>) {
  const context = useManorContext(props);
  const { scene, view, seat } = context;
  const wide = useWide();
  const route = useRoute(props);
  const commentary = useCommentary(context);
  const over = view.phase.type === "over";
  const [reviewing, setReviewing] = useState(false);

  if (over && reviewing)
    return (
      <ManorTable value={context}>
        <Suspense>
          <ReviewPage onClose={() => setReviewing(false)} />
        </Suspense>
      </ManorTable>
    );

  return (
    <ManorTable value={context}>
      <Tabletop over={over} className={styles.table}>
        {!over && <Players />}
        <div className={styles.centre} style={over ? undefined : { background: scene.set.theme.ground }}>
          {over ? (
            <Ending onReview={() => setReviewing(true)} />
          ) : scene.board ? (
            <Board
              scene={scene}
              board={scene.board}
              players={view.players}
              active={view.active}
              events={context.events}
              route={route}
            />
          ) : (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            <section className={clsx("paper stack", styles.wall)} tabIndex={0} aria-label="All the cards">
              <Gallery set={scene.set} tagOf={(card) => tagOf(context, card)} />
            </section>
          )}
        </div>
        {!over && (
          <div className={styles.stage}>
            <Stage route={route} />
            {wide && seat !== undefined && <Hand small />}
          </div>
        )}
        <Things />
        <p className="screen-reader-only" aria-live="polite">
          {commentary}
        </p>
      </Tabletop>
      {seat !== undefined && !over && <Reveals />}
    </ManorTable>
  );
}
