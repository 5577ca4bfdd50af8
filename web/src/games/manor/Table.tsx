import clsx from "clsx";
import { lazy, Suspense, useMemo, useState } from "react";
import type { Event } from "../../generated/manor";
import { Commentary } from "../../kit/Commentary";
import type { TableProps } from "../../kit/game";
import { useWide } from "../../kit/hooks";
import { namesAt } from "../../kit/naming";
import { asNote } from "../../kit/notes";
import { useSignal } from "../../kit/signal";
import { play } from "../../kit/sound";
import { Tabletop } from "../../kit/Tabletop";
import { Board } from "./board/Board";
import { type Route, useRoute } from "./board/useRoute";
import { type Manor, type ManorContext, ManorTable, useManor } from "./context";
import { Gallery } from "./Gallery";
import { Hand } from "./Hand";
import { inquiriesIn } from "./inquiries";
import { narrate } from "./narration";
import { checklistOf } from "./notebook/checklist";
import { readJottings } from "./notebook/jottings";
import { tagOf } from "./notebook/tags";
import { useDraft } from "./notebook/useDraft";
import { Players } from "./Players";
import { autoRecord, tips } from "./preferences";
import { Ending } from "./stage/Ending";
import { Reveals } from "./stage/Reveals";
import { Stage } from "./stage/Stage";
import styles from "./Table.module.css";
import { Things } from "./Things";

const ReviewPage = lazy(() => import("./review/ReviewPage"));

function useManorContext(props: TableProps<Manor>): ManorContext {
  const { scene, view, events, notes, writeNote } = props;
  const seats = view.players.length;
  const inquiries = useMemo(() => inquiriesIn(events, seats), [events, seats]);
  const jottings = readJottings(notes.notebook, useSignal(autoRecord));
  return {
    ...props,
    inquiries,
    jottings,
    jot: (change) => writeNote("notebook", asNote({ ...jottings, ...change })),
    checklist: checklistOf(scene.set, view, inquiries, jottings),
    who: namesAt<Manor>(props),
  };
}

function tell(fresh: Event[], { scene, view, seat, who }: ManorContext): string {
  if (view.phase.type === "over") {
    tips.set(false);
    play(seat === undefined || view.phase.winner === seat ? "win" : "lose");
  } else if (fresh.some(({ type }) => type === "accused")) play("lose");
  else if (fresh.some(({ type }) => type === "rolled")) play("dice");
  else if (fresh.some(({ type }) => type === "showed")) play("card");
  return fresh.map((event) => narrate(event, scene.set, who)).join(" ");
}

function Centre({ route }: { route: Route | undefined }) {
  const context = useManor();
  const { scene, view, events } = context;
  return (
    <div className={styles.centre} style={{ background: scene.set.theme.ground }}>
      {scene.board ? (
        <Board
          {...{ scene, events, route }}
          board={scene.board}
          players={view.players}
          active={view.active}
        />
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section className={clsx("paper stack", styles.wall)} tabIndex={0} aria-label="All the cards">
          <Gallery set={scene.set} tagOf={(card) => tagOf(context, card)} />
        </section>
      )}
    </div>
  );
}

function Game() {
  const context = useManor();
  const { view, events, seat } = context;
  const wide = useWide();
  const route = useRoute(context);
  const draft = useDraft();
  const [reviewing, setReviewing] = useState(false);
  const over = view.phase.type === "over";

  if (over && reviewing)
    return (
      <Suspense>
        <ReviewPage onClose={() => setReviewing(false)} />
      </Suspense>
    );
  return (
    <Tabletop over={over} className={styles.table}>
      {over ? (
        <Ending onReview={() => setReviewing(true)} />
      ) : (
        <>
          <Players />
          <Centre route={route} />
          <div className={styles.stage}>
            <Stage {...{ route, draft }} />
            {wide && seat !== undefined && <Hand small />}
          </div>
          {seat !== undefined && <Reveals />}
        </>
      )}
      <Things draft={draft} />
      <Commentary events={events} tell={(fresh) => tell(fresh, context)} />
    </Tabletop>
  );
}

export function Table(props: TableProps<Manor>) {
  return (
    <ManorTable value={useManorContext(props)}>
      <Game />
    </ManorTable>
  );
}
