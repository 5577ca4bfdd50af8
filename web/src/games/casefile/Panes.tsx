import clsx from "clsx";
import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { Commentary } from "../../kit/Commentary";
import { takeLostFocus } from "../../kit/focus";
import { useRootClass } from "../../kit/hooks";
import { Board } from "./board/Board";
import { Tracks } from "./board/Tracks";
import { tell } from "./commentary";
import { useCasefile } from "./context";
import { Ballot } from "./deciding/Ballot";
import { Files } from "./files/Files";
import type { Pane } from "./navigation";
import { Notes } from "./notes/Notes";
import styles from "./Panes.module.css";
import { Clipping } from "./reading/Clipping";
import { Reader } from "./reading/Reader";
import { FinalReport } from "./report/FinalReport";
import { MarkedReport } from "./report/MarkedReport";
import { Tabs } from "./Tabs";
import { Terminal } from "./terminal/Terminal";

const PinBoard = lazy(() => import("./pins/PinBoard"));

/** A pane stays mounted while hidden, so that a half-written note or a search is still there. */
function Slot({ pane, label, children }: { pane: Pane; label: string; children: ReactNode }) {
  const { go } = useCasefile();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (go.pane === pane) takeLostFocus(section.current);
  });
  const area = pane === "board" ? styles.board : pane === "reader" ? styles.reader : styles.tool;
  return (
    <section
      ref={section}
      tabIndex={-1}
      className={clsx(styles.pane, area)}
      aria-label={label}
      hidden={!go.shows(pane)}
    >
      {children}
    </section>
  );
}

export function Panes() {
  const context = useCasefile();
  const { view, events, dossier, go } = context;
  useRootClass(styles.desk);
  return (
    <main
      className={clsx(styles.panes, dossier.report && styles.closing, go.shows("pins") && styles.pinning)}
    >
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
      <Commentary events={events} tell={(fresh) => tell(fresh, context)} />
    </main>
  );
}
