import { createSignal } from "../../kit/signal";
import { Unreachable } from "../../transport/call";
import { fetchHistory, openDraft } from "../api";
import { changedPaths, type Files } from "../files/files";
import type { Change } from "../files/spot";
import { labelOf, randomId, saveChanges } from "./creating";
import { mergeFiles } from "./merging";
import { findUnsent, keepUnsent, type Unsent } from "./unsent";

type Saved = { version: number; files: Files };
type Step = { before: Files; after: Files; field?: string; at: number; merges: number };

export type SessionState = {
  files: Files;
  saved: Saved;
  /** Something has been typed that is not yet in the files. */
  typing: boolean;
  /** Why the latest edits are not saved. */
  fault?: string;
  /** What became of a clash with another tab. */
  notice?: string;
  done: Step[];
  undone: Step[];
};

const typingPause = 80;
const pauseBetweenSteps = 1500;
const mostSteps = 300;
const retryPause = 2000;

/** One tab's copy of a draft. It saves each edit at once, and merges those of other tabs. */
export class Session {
  readonly state;
  /** What the history calls the edits that are made now. */
  place = "Edited";
  private typed?: { field: string; commit: () => void; timer: number };
  private field?: string;
  private isOneStep = false;
  /** How many times the edits of other tabs have been taken in. */
  private merges = 0;
  /** It is sent again, just as it was, until an answer comes. */
  private sent?: Files;
  private saving?: Promise<void>;
  private retry?: number;

  private constructor(
    readonly draft: string,
    saved: Saved,
  ) {
    this.state = createSignal<SessionState>({
      files: saved.files,
      saved,
      typing: false,
      done: [],
      undone: [],
    });
  }

  static async open(draft: string) {
    const session = new Session(draft, await openDraft(draft));
    const left = findUnsent(draft);
    for (const unsent of left.all) await session.merge(() => unsent, session.state.get().files);
    left.forget();
    session.setFiles(session.state.get().files);
    return session;
  }

  readonly change: Change = (change) => {
    this.flush();
    const { files: before, done } = this.state.get();
    const after = change(before);
    if (changedPaths(before, after).length === 0) return;
    const { field } = this;
    const last = done.at(-1);
    const goesOn = field !== undefined && last?.field === field && Date.now() - last.at < pauseBetweenSteps;
    const joins = last?.after === before && (this.isOneStep || goesOn);
    const step = { before: joins ? last.before : before, after, field, at: Date.now(), merges: this.merges };
    // All that one click changes is undone together.
    this.isOneStep = true;
    queueMicrotask(() => {
      this.isOneStep = false;
    });
    this.setFiles(after, { done: [...done.slice(-mostSteps, joins ? -1 : undefined), step], undone: [] });
  };

  /** For what the studio writes by itself, which is no step of the writer's. */
  readonly amend: Change = (change) => this.setFiles(change(this.state.get().files));

  /** Rewriting a long file at each key would slow typing, so that waits for a pause. */
  type(field: string, commit: () => void) {
    if (this.typed?.field !== field) this.flush();
    clearTimeout(this.typed?.timer);
    this.typed = { field, commit, timer: window.setTimeout(this.flush, typingPause) };
    if (!this.state.get().typing) this.update({ typing: true });
  }

  readonly flush = () => {
    const { typed } = this;
    if (!typed) return;
    clearTimeout(typed.timer);
    this.typed = undefined;
    this.field = typed.field;
    typed.commit();
    this.field = undefined;
    this.isOneStep = false;
    this.update({ typing: false });
  };

  undo() {
    this.flush();
    const { done, undone } = this.state.get();
    const step = done.at(-1);
    if (step)
      this.retrace(step, step.after, step.before, { done: done.slice(0, -1), undone: [...undone, step] });
  }

  redo() {
    this.flush();
    const { done, undone } = this.state.get();
    const step = undone.at(-1);
    if (step)
      this.retrace(step, step.before, step.after, { done: [...done, step], undone: undone.slice(0, -1) });
  }

  /** Resolves once the service has every edit, and throws if it cannot be given them. */
  async settle() {
    this.flush();
    await this.save();
    const { fault } = this.state.get();
    if (fault) throw new Error(fault);
  }

  /** Takes up what other tabs have saved. */
  async refresh() {
    const [latest] = await fetchHistory(this.draft);
    if (!this.saving && latest && latest.version > this.state.get().saved.version) await this.save(true);
  }

  dismissNotice() {
    this.update({ notice: undefined });
  }

  private retrace(step: Step, from: Files, to: Files, steps: Partial<SessionState>) {
    if (step.merges === this.merges) return this.setFiles(to, steps);
    const { files, clash } = mergeFiles(from, this.state.get().files, to);
    if (!clash) return this.setFiles(files, steps);
    this.update({
      done: [],
      undone: [],
      notice: "Another tab has changed that since. Use History to go back.",
    });
  }

  private update(change: Partial<SessionState>) {
    this.state.set({ ...this.state.get(), ...change });
  }

  private setFiles(files: Files, more?: Partial<SessionState>) {
    this.update({ files, ...more });
    this.keep();
    queueMicrotask(() => this.save());
  }

  private unsent(): Unsent {
    const { saved, files } = this.state.get();
    return { base: saved.files, sent: this.sent ?? saved.files, files };
  }

  /** False if closing the tab now would lose an edit. */
  keep() {
    return keepUnsent(this.draft, this.unsent());
  }

  private save(isBehind = false) {
    clearTimeout(this.retry);
    this.saving ??= this.saveAll(isBehind)
      .then(
        () => this.update({ fault: undefined }),
        (error: Error) => this.fail(error),
      )
      .finally(() => {
        this.saving = undefined;
        if (!this.state.get().fault && !isSaved(this.state.get())) this.save();
      });
    return this.saving;
  }

  private async saveAll(isBehind: boolean) {
    if (isBehind) await this.catchUp();
    while (this.sent || !isSaved(this.state.get())) {
      const { saved, files } = this.state.get();
      const sent = this.sent ?? files;
      this.sent = sent;
      this.keep();
      const version = await saveChanges(this.draft, saved, sent, labelOf(sent, this.place));
      if (version === undefined) await this.catchUp();
      else this.update({ saved: { version, files: sent } });
      this.sent = undefined;
      this.keep();
    }
  }

  private fail(error: Error) {
    if (!(error instanceof Unreachable)) this.sent = undefined;
    const kept = this.keep() ? "Your edits are kept in this browser meanwhile." : "Keep this tab open.";
    this.update({ fault: `${error.message} ${kept}` });
    this.retry = window.setTimeout(() => this.save(), retryPause);
  }

  /** A draft that another tab has deleted is made again. */
  private async catchUp() {
    const isThere = (await fetchHistory(this.draft)).length > 0;
    const saved = isThere ? await openDraft(this.draft) : { version: 0, files: {} };
    if (isThere) await this.merge(() => this.unsent(), saved.files);
    this.sent = undefined;
    this.update({ saved });
  }

  /** Where the two cannot be joined, ours is stored as another draft before it gives way. */
  private async merge(unsent: () => Unsent, theirs: Files) {
    const merged = () => {
      this.flush();
      const { base, sent, files } = unsent();
      const arrived = Object.entries(sent).filter(([path, content]) => theirs[path] === content);
      return mergeFiles({ ...base, ...Object.fromEntries(arrived) }, files, theirs);
    };
    const { clash } = merged();
    if (clash === "doubled")
      this.update({ notice: "Another tab changed the same passage. Both versions are in the text now." });
    if (clash === "lost") {
      const ours = () => {
        this.flush();
        return { ...theirs, ...unsent().files };
      };
      const label = labelOf(ours(), "Clashed with another tab");
      const title = `${label.title} (from a second tab)`;
      const draft = randomId();
      // The writer may type on while it is being stored.
      for (let copy: Saved = { version: 0, files: {} }; changedPaths(copy.files, ours()).length > 0; ) {
        const files = ours();
        copy = { version: (await saveChanges(draft, copy, files, { ...label, title })) ?? 0, files };
      }
      this.update({
        notice: `Another tab changed the same field. This tab’s version is now the draft “${title}”.`,
      });
    }
    this.update({ files: merged().files });
    this.merges++;
  }
}

export const isSaved = ({ files, saved }: SessionState) => changedPaths(saved.files, files).length === 0;

const sessions = new Map<string, Promise<Session>>();

/** A session lasts as long as its tab, so that edits can still be undone after a trial game. */
export function sessionOf(draft: string) {
  const session = sessions.get(draft) ?? Session.open(draft);
  sessions.set(draft, session);
  session.catch(() => sessions.delete(draft));
  return session;
}
