import clsx from "clsx";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import type { Action, Review } from "../../generated/casefile";
import type { TableProps } from "../../kit/game";
import { toastError } from "../../kit/Toasts";
import { Board } from "./board/Board";
import { Tracks } from "./board/Tracks";
import { type Casefile, Desk, type DeskContext, useDesk } from "./context";
import { Ballot } from "./deciding/Ballot";
import { Confirmation } from "./deciding/Confirmation";
import { dossierOf } from "./dossier";
import { Files } from "./files/Files";
import { type Pane, useNavigation } from "./navigation";
import { jotWith, readJottings } from "./notes/jottings";
import { Notes } from "./notes/Notes";
import { type PinDraft, PinSheet } from "./pins/PinSheet";
import { Clipping } from "./reading/Clipping";
import { Reader } from "./reading/Reader";
import { FinalReport } from "./report/FinalReport";
import { MarkedReport } from "./report/MarkedReport";
import styles from "./Table.module.css";
import { Tabs } from "./Tabs";
import { Terminal } from "./terminal/Terminal";
import { useCommentary } from "./useCommentary";

const PinBoard = lazy(() => import("./pins/PinBoard"));

const fingerprint = (action: Action) => JSON.stringify(action, Object.keys(action).sort());

/** A pane stays mounted while hidden, so that a half-written note or a search is still there. */
function Slot({ pane, label, children }: { pane: Pane; label: string; children: ReactNode }) {
  const { go } = useDesk();
  const area = pane === "board" ? styles.board : pane === "reader" ? styles.reader : styles.tool;
  return (
    <section className={clsx(styles.pane, area)} aria-label={label} hidden={!go.shows(pane)}>
      {children}
    </section>
  );
}

function Panes() {
  const { view, dossier, go } = useDesk();
  const commentary = useCommentary();
  return (
    <main className={clsx(styles.desk, dossier.report && styles.closing, go.shows("pins") && styles.pinning)}>
      <div className={styles.top}>
        <Tracks />
      </div>
      <div className={styles.vote}>{view.proposal && <Ballot proposal={view.proposal} />}</div>
      <Slot pane="board" label={dossier.report ? "Final report" : "Board"}>
        {view.verdict ? (
          <MarkedReport verdict={view.verdict} />
        ) : dossier.report ? (
          <FinalReport report={dossier.report} />
        ) : (
          <Board />
        )}
      </Slot>
      <Slot pane="reader" label="Reading">
        <Reader />
      </Slot>
      <Tabs />
      <Slot pane="terminal" label="Terminal">
        <Terminal />
      </Slot>
      <Slot pane="files" label="Search">
        <Files />
      </Slot>
      <Slot pane="notes" label="Notes">
        <Notes />
      </Slot>
      <Slot pane="pins" label="Pin board">
        <Suspense>{go.shows("pins") && <PinBoard />}</Suspense>
      </Slot>
      <Clipping />
      <p className="screen-reader-only" aria-live="polite">
        {commentary}
      </p>
    </main>
  );
}

export function Table(props: TableProps<Casefile>) {
  const { scene, view, events, seat, players, teamNotes } = props;
  const [spoilers, setSpoilers] = useState<Review>();
  const [asking, setAsking] = useState<{ action: Action; after: number | undefined }>();
  const [pin, setPin] = useState<PinDraft>();
  const dossier = useMemo(() => dossierOf(scene.title, events, spoilers?.unread), [scene, events, spoilers]);
  const jottings = useMemo(() => readJottings(teamNotes), [teamNotes]);
  const legal = new Set(view.legal.map(fingerprint));

  const context: DeskContext = {
    ...props,
    dossier,
    jottings,
    jot: seat === undefined ? undefined : jotWith(props.writeTeamNote),
    go: useNavigation(),
    may: (action) => props.mayAct && legal.has(fingerprint(action)),
    propose: (action) => setAsking({ action, after: view.question?.actions }),
    editPin: setPin,
    spoilers,
    askForSpoilers: () => props.askReview().then((review) => setSpoilers(review as Review), toastError),
    who: (other) => (other === seat ? "You" : (players[other]?.name ?? "")),
  };
  // A question lapses when a team-mate gets in first, or two players could end two days between them.
  if (asking && (asking.after !== view.question?.actions || view.proposal)) setAsking(undefined);

  return (
    <Desk value={context}>
      <Panes />
      {asking && <Confirmation action={asking.action} onClose={() => setAsking(undefined)} />}
      {pin && <PinSheet draft={pin} onClose={() => setPin(undefined)} />}
    </Desk>
  );
}
