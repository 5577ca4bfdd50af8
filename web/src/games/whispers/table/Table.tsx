import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import type { View } from "../../../generated/whispers";
import type { TableProps } from "../../../kit/game";
import { useWide } from "../../../kit/hooks";
import { nameOf } from "../agents";
import { useWhispers, type Whispers, WhispersTable } from "../context";
import { Notes, OwnCard, Prologue } from "../Papers";
import { Outcome } from "../review/Outcome";
import { Stage } from "../stages/Stage";
import { Commentary } from "./Commentary";
import { Diagram } from "./Diagram";
import { stageName } from "./narration";
import styles from "./Table.module.css";
import { forgetSent } from "./unsent";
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

type TabsProps = { names: string[]; open: string | undefined; onTurn: (name: string | undefined) => void };

function Tabs({ names, open, onTurn }: TabsProps) {
  const { view } = useWhispers();
  return (
    <nav className={styles.tabs} aria-label="The dossier">
      {[undefined, ...names].map((name) => (
        <button key={name ?? ""} type="button" aria-current={open === name} onClick={() => onTurn(name)}>
          {name ?? stageName(view)}
        </button>
      ))}
    </nav>
  );
}

/**
 * On a laptop the folder lies open. A phone shows one leaf at a time, and a new task turns back to the first.
 * The stage is the same element in both, so turning a tablet round loses no half-made whisper.
 */
function Folder() {
  const { view, seat, invitation } = useWhispers();
  const wide = useWide();
  const task = taskOf(view);
  const [turned, setTurned] = useState<{ task: string; to: string | undefined }>();
  const open = !wide && turned?.task === task ? turned.to : undefined;
  const seated = seat !== undefined;
  const answering = view.stage === "answering";
  const leaves: Record<string, ReactNode> = seated
    ? {
        Card: <OwnCard />,
        Prologue: <Prologue />,
        ...(answering ? { Notes: <Notes /> } : { Table: <Diagram /> }),
      }
    : { Prologue: <Prologue /> };

  return (
    <>
      {!wide && <Tabs names={Object.keys(leaves)} open={open} onTurn={(to) => setTurned({ task, to })} />}
      <div className={clsx("paper", styles.folder, wide && (seated ? styles.spread : styles.watched))}>
        {wide && (
          <Leaf label="Papers">
            <OwnCard />
            {(!seated || view.stage !== "reading") && <Prologue />}
            {invitation}
          </Leaf>
        )}
        <div className={styles.stage} hidden={open !== undefined}>
          <Stage key={task} />
        </div>
        {wide && seated && (
          <Leaf label="The table">
            {answering && <Notes />}
            <Diagram />
          </Leaf>
        )}
        {open && (
          <Leaf key={open} label={`The dossier: ${open}`}>
            {leaves[open]}
          </Leaf>
        )}
      </div>
    </>
  );
}

export function Table(props: TableProps<Whispers>) {
  const { view, players, seat: me, prompt } = props;
  const notepad = useNotepad(props);
  useEffect(() => {
    if (me !== undefined) forgetSent(me, prompt);
  }, [me, prompt]);
  const who = (seat: number) => {
    const player = players[seat];
    return !player || player.bot ? nameOf(seat) : `${nameOf(seat)} (${player.name})`;
  };
  return (
    <WhispersTable value={{ ...props, notepad, who }}>
      <main className={styles.table}>
        {view.ending ? (
          <div className={clsx("paper", styles.folder, styles.closed)}>
            <Outcome ending={view.ending} />
          </div>
        ) : (
          <Folder />
        )}
        <Commentary />
      </main>
    </WhispersTable>
  );
}
