import clsx from "clsx";
import { CircleCheck, Upload } from "lucide-react";
import { type DragEvent, useRef, useState } from "react";
import type { Change, Imported, ImportReport, Problem } from "../../generated/protocol";
import { Button } from "../../kit/Button";
import { Confirm } from "../../kit/Sheet";
import { listOf } from "../../kit/words";
import { upload } from "./api";
import styles from "./Library.module.css";
import { ProblemList } from "./ProblemList";

type Stage =
  | { is: "idle" }
  | { is: "checking"; file: File }
  | { is: "asking"; file: File; works: Imported[] }
  | { is: "refused"; file: File; problems: Problem[] }
  | { is: "done"; works: Imported[] };

function outcomeOf({ change, title, replaces = title }: Imported): string {
  const outcomes: Record<Change, string> = {
    added: "is checked and ready to play.",
    replaced: `is checked, and has replaced the earlier version${replaces === title ? "" : `, “${replaces}”`}.`,
    unchanged: "is here already, just as it is in that file.",
    differs: "was not imported.",
  };
  return outcomes[change];
}

const refusal = (file: File, cause: string): Stage => ({
  is: "refused",
  file,
  problems: [{ file: "", line: 0, column: 0, cause, fix: "" }],
});

function stageAfter(file: File, { works, problems, error }: ImportReport): Stage {
  if (problems.length > 0) return { is: "refused", file, problems };
  if (error) return { is: "asking", file, works: works.filter(({ change }) => change === "differs") };
  return { is: "done", works };
}

async function send(file: File, largest: number, replace: boolean): Promise<Stage> {
  if (file.size > largest) {
    return refusal(file, `The file is larger than ${largest >> 20} MB. Make its pictures smaller.`);
  }
  // A folder that is dropped looks like a file until it is read.
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refusal(file, "It cannot be read. If it is a folder, zip it first.");
  return upload(new Blob([bytes]), replace).then(
    (report) => stageAfter(file, report),
    ({ message }: Error) => refusal(file, message),
  );
}

export function Importer({ largest, onImported }: { largest: number; onImported: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [stage, setStage] = useState<Stage>({ is: "idle" });
  const [hovering, setHovering] = useState(false);

  async function take(file: File | undefined, replace = false) {
    if (!file || stage.is === "checking") return;
    setStage({ is: "checking", file });
    const next = await send(file, largest, replace);
    setStage(next);
    if (next.is === "done") onImported();
  }
  const drag = (over: boolean) => (event: DragEvent) => {
    event.preventDefault();
    setHovering(over);
    if (event.type === "drop") take(event.dataTransfer.files[0]);
  };

  return (
    <section
      className={clsx("paper stack", styles.panel, hovering && styles.hovering)}
      aria-label="Import"
      onDragOver={drag(true)}
      onDragLeave={drag(false)}
      onDrop={drag(false)}
    >
      <div className={styles.offer}>
        <div>
          <h2>Add a card set, board, case or campaign</h2>
          <p className="muted">
            An exported file, a zip of its folder or a single YAML file, up to {largest >> 20} MB.
          </p>
        </div>
        <Button
          tone="primary"
          icon={Upload}
          aria-disabled={stage.is === "checking"}
          onClick={() => stage.is !== "checking" && picker.current?.click()}
        >
          Import a file
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          take(target.files?.[0]);
          // Choosing the same file again, once it is mended, must count as a change.
          target.value = "";
        }}
      />
      <div role="status" className={clsx("stack", styles.status)}>
        {stage.is === "checking" && <p>Checking {stage.file.name}…</p>}
        {stage.is === "done" &&
          stage.works.map((work) => (
            <p key={work.id} className={styles.done}>
              <CircleCheck size={22} aria-hidden />
              <span>
                <b>{work.title}</b> {outcomeOf(work)}
              </span>
            </p>
          ))}
      </div>
      {stage.is === "refused" && (
        <div role="alert" className={clsx("stack", styles.status)}>
          <b className={styles.fault}>{stage.file.name} was not imported.</b>
          <ProblemList problems={stage.problems} />
        </div>
      )}
      {stage.is === "asking" && (
        <Confirm
          title="Replace the earlier version?"
          verb="Replace"
          onConfirm={() => take(stage.file, true)}
          onClose={() => setStage({ is: "idle" })}
        >
          <p>
            You have imported {listOf(stage.works.map(({ title, replaces = title }) => `“${replaces}”`))}{" "}
            before, and this file is different. Games that have begun keep the version that they began with.
          </p>
        </Confirm>
      )}
    </section>
  );
}
