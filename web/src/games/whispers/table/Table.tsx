import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { View } from "../../../generated/whispers";
import type { TableProps } from "../../../kit/game";
import { useWide } from "../../../kit/hooks";
import { nameOf } from "../agents";
import { Case, useCase, type Whispers } from "../context";
import { Notes, OwnCard, Prologue } from "../Papers";
import { Outcome } from "../review/Outcome";
import { Stage } from "../stages/Stage";
import { Commentary } from "./Commentary";
import { Diagram } from "./Diagram";
import { stageName } from "./narration";
import styles from "./Table.module.css";
import { useNotepad } from "./useNotepad";

/** It changes whenever the seat has something new to do. */
const taskOf = ({ stage, round, question }: View) =>
  stage === "whispering" ? `${round} ${question?.type}` : stage;

function Leaf({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className={clsx("stack", styles.leaf)} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** On a phone: one leaf at a time, under the folder's tabs. A new task turns back to the first. */
function Tabbed() {
  const { view, seat } = useCase();
  const task = taskOf(view);
  const [turned, setTurned] = useState<{ task: string; to: string }>();
  const open = turned?.task === task ? turned.to : undefined;
  const seated = seat !== undefined;
  const leaves = Object.entries({
    Card: seated && <OwnCard />,
    Prologue: <Prologue />,
    Notes: seated && view.stage === "answering" && <Notes />,
    Table: seated && view.stage !== "answering" && <Diagram />,
  }).filter(([, leaf]) => leaf);

  return (
    <>
      <nav className={styles.tabs} aria-label="The dossier">
        <button type="button" aria-current={open === undefined} onClick={() => setTurned(undefined)}>
          {stageName(view)}
        </button>
        {leaves.map(([name]) => (
          <button
            key={name}
            type="button"
            aria-current={open === name}
            onClick={() => setTurned({ task, to: name })}
          >
            {name}
          </button>
        ))}
      </nav>
      <div className={clsx("paper", styles.folder)}>
        <div className={styles.stage} hidden={open !== undefined}>
          <Stage key={task} />
        </div>
        {leaves.map(
          ([name, leaf]) =>
            open === name && (
              <Leaf key={name} label={`The dossier: ${name}`}>
                {leaf}
              </Leaf>
            ),
        )}
      </div>
    </>
  );
}

/** On a laptop: the folder lies open, with the task on its right-hand side. */
function Spread() {
  const { view, seat, invitation } = useCase();
  if (seat === undefined)
    return (
      <div className={clsx("paper", styles.folder, styles.watched)}>
        <Leaf label="Papers">
          <Prologue />
          {invitation}
        </Leaf>
        <div className={styles.stage}>
          <Stage />
        </div>
      </div>
    );
  return (
    <div className={clsx("paper", styles.folder, styles.spread)}>
      <Leaf label="Papers">
        <OwnCard />
        {view.stage !== "reading" && <Prologue />}
      </Leaf>
      <div className={styles.stage}>
        <Stage key={taskOf(view)} />
      </div>
      <Leaf label="The table">
        {view.stage === "answering" && <Notes />}
        <Diagram />
      </Leaf>
    </div>
  );
}

export function Table(props: TableProps<Whispers>) {
  const { view, players } = props;
  const wide = useWide();
  const notepad = useNotepad(props);
  const who = (seat: number) => {
    const player = players[seat];
    return !player || player.bot ? nameOf(seat) : `${nameOf(seat)} (${player.name})`;
  };
  return (
    <Case value={{ ...props, notepad, who }}>
      <main className={styles.desk}>
        {view.ending ? (
          <div className={clsx("paper", styles.folder, styles.closed)}>
            <Outcome ending={view.ending} />
          </div>
        ) : wide ? (
          <Spread />
        ) : (
          <Tabbed />
        )}
        <Commentary />
      </main>
    </Case>
  );
}
