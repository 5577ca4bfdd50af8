import { ArrowLeft, CodeXml, History, Play, Redo2, Share2, Undo2 } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { Button, IconButton } from "../../kit/Button";
import { useSignal } from "../../kit/signal";
import { isSaved, type Session } from "../saving/session";
import { useDesk } from "./desk";
import styles from "./Editor.module.css";
import { HistorySheet } from "./HistorySheet";
import { ShareSheet } from "./ShareSheet";

/** A sheet's own boxes keep the browser's undo. */
function useUndoKeys(session: Session) {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (!/^[zy]$/.test(key) || document.querySelector("[role=dialog]")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) session.redo();
      else session.undo();
    };
    window.addEventListener("keydown", press, true);
    return () => window.removeEventListener("keydown", press, true);
  }, [session]);
}

export function TopBar({ inSource, onSource }: { inSource: boolean; onSource: () => void }) {
  const { session, work, play } = useDesk();
  const state = useSignal(session.state);
  const [sheet, setSheet] = useState<"history" | "share">();
  const close = () => setSheet(undefined);
  useUndoKeys(session);
  return (
    <header className={styles.top}>
      <div className={styles.bar}>
        <Link href="/studio" className={styles.back} aria-label="All drafts">
          <ArrowLeft aria-hidden />
        </Link>
        <h1 dir="auto">{work.title}</h1>
        <span className={styles.saved}>
          {state.fault ? "Not saved" : isSaved(state) && !state.typing ? "Saved" : "Saving…"}
        </span>
        <IconButton
          icon={Undo2}
          label="Undo"
          disabled={state.done.length === 0}
          onClick={() => session.undo()}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          disabled={state.undone.length === 0}
          onClick={() => session.redo()}
        />
        <IconButton icon={History} label="History" onClick={() => setSheet("history")} />
        <IconButton icon={CodeXml} label="Source" aria-pressed={inSource} onClick={onSource} />
        <Button icon={Share2} onClick={() => setSheet("share")}>
          Share
        </Button>
        <Button tone="primary" icon={Play} onClick={() => play()}>
          Play
        </Button>
      </div>
      {state.fault && (
        <p role="alert" className={styles.alert}>
          {state.fault}
        </p>
      )}
      {state.notice && (
        <p role="alert" className={styles.alert}>
          {state.notice} <Button onClick={() => session.dismissNotice()}>OK</Button>
        </p>
      )}
      {sheet === "history" && <HistorySheet onClose={close} />}
      {sheet === "share" && <ShareSheet onClose={close} />}
    </header>
  );
}
