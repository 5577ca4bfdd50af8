import clsx from "clsx";
import { ArrowLeft, FileDown, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { findGame } from "../../games";
import type { Version } from "../../generated/studio";
import { isLocal } from "../../kit/addresses";
import { IconButton } from "../../kit/Button";
import { useLoaded } from "../../kit/hooks";
import { Confirm } from "../../kit/Sheet";
import { toastError } from "../../kit/Toasts";
import { when } from "../../kit/words";
import { deleteDraft, listDrafts } from "../api";
import type { Files } from "../files/files";
import { createDraft } from "../saving/creating";
import styles from "./Drafts.module.css";
import { exportDraft } from "./KeepACopy";
import { Starts } from "./Starts";

export function Drafts() {
  const [, navigate] = useLocation();
  const [deletions, setDeletions] = useState(0);
  const drafts = useLoaded(`${deletions}`, listDrafts);
  const [doomed, setDoomed] = useState<Version>();
  const [isBusy, setBusy] = useState(false);

  const start = async (make: () => Promise<Files> | Files) => {
    setBusy(true);
    try {
      navigate(`/studio/${await createDraft(await make())}`);
    } catch (error) {
      toastError(error);
      setBusy(false);
    }
  };

  return (
    <div className={clsx("paper", styles.page)}>
      <header>
        <h1>Studio</h1>
        <Link href="/">
          <ArrowLeft size={20} aria-hidden /> Home
        </Link>
      </header>
      <main className="stack">
        <p className="muted">
          Write a case, and see as you go whether it can be solved.{" "}
          {isLocal
            ? "Your drafts live only in this browser, which may clear them, so export a copy after each evening’s work."
            : "Your drafts are kept on this server, and in its backups."}
        </p>
        {drafts.error && <p role="alert">{drafts.error}</p>}
        {Boolean(drafts.value?.length) && <h2>Your drafts</h2>}
        <ul className={styles.drafts}>
          {drafts.value?.map((latest) => {
            const { draft, label, saved } = latest;
            return (
              <li key={draft}>
                <Link href={`/studio/${draft}`}>
                  <b dir="auto">{label.title}</b>
                  <small className="muted">
                    {findGame(label.game)?.title} {label.kind} · {when(saved * 1000)}
                  </small>
                </Link>
                <IconButton
                  icon={FileDown}
                  label={`Export ${label.title}`}
                  onClick={() => exportDraft(draft, label.title).catch(toastError)}
                />
                <IconButton icon={Trash2} label={`Delete ${label.title}`} onClick={() => setDoomed(latest)} />
              </li>
            );
          })}
        </ul>
        <h2>{isBusy ? "Starting…" : "Start something"}</h2>
        <Starts start={start} isBusy={isBusy} />
      </main>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.label.title}?`}
          verb="Delete"
          onConfirm={() => deleteDraft(doomed.draft).then(() => setDeletions(deletions + 1), toastError)}
          onClose={() => setDoomed(undefined)}
        >
          <p>The draft and its history go for good. Anything that you added to the library stays there.</p>
        </Confirm>
      )}
    </div>
  );
}
