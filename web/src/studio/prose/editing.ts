import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import styles from "./Prose.module.css";
import { proseFromHtml } from "./pasting";

export const selectedIn = ({ state }: EditorView) =>
  state.sliceDoc(state.selection.main.from, state.selection.main.to);

export function insert(view: EditorView, text: string) {
  view.dispatch(view.state.replaceSelection(text));
  view.focus();
}

/** It is kept apart from the word before, unless it takes the place of a selection. */
export function insertWords(view: EditorView, text: string) {
  const { from, empty } = view.state.selection.main;
  const touches = empty && /[\w.,:;!?]/.test(view.state.sliceDoc(Math.max(0, from - 1), from));
  insert(view, touches ? ` ${text}` : text);
}

export function insertParagraph(view: EditorView, text: string) {
  const { from, to } = view.state.selection.main;
  const before = view.state.sliceDoc(0, from);
  const gap = before === "" || before.endsWith("\n\n") ? "" : before.endsWith("\n") ? "\n" : "\n\n";
  insert(view, gap + text + (to < view.state.doc.length ? "\n\n" : ""));
}

/** Puts the stars round the selection, or takes them away. */
export function emphasise(view: EditorView, stars: string) {
  const { from, to } = view.state.selection.main;
  const size = stars.length;
  const isSo =
    view.state.sliceDoc(from - size, from) === stars && view.state.sliceDoc(to, to + size) === stars;
  const shift = isSo ? -size : size;
  view.dispatch({
    changes: isSo
      ? [
          { from: from - size, to: from },
          { from: to, to: to + size },
        ]
      : [
          { from, insert: stars },
          { from: to, insert: stars },
        ],
    selection: { anchor: from + shift, head: to + shift },
  });
  view.focus();
  return true;
}

/** Starts the caret's line with a mark, or takes it away. */
export function markLine(view: EditorView, mark: string) {
  const { from, text } = view.state.doc.lineAt(view.state.selection.main.from);
  const changes = view.state.changes(
    text.startsWith(mark) ? { from, to: from + mark.length } : { from, insert: mark },
  );
  view.dispatch({ changes, selection: view.state.selection.map(changes, 1) });
  view.focus();
}

const looks = (name?: string) => Decoration.mark({ class: name });

/** The words look as they will to a player, and the signs round them are faint. */
const markup = new MatchDecorator({
  regexp: /(\*\*?)([^*\s][^*]*)\1|(!?\[)([^\]]*)\]\([^)]*\)|\{(?:low|medium|high)\}/g,
  decorate(add, from, to, [, stars, emphasised, bracket, linked]) {
    const start = from + (stars ?? bracket ?? "").length;
    const end = start + (emphasised ?? linked ?? "").length;
    if (start > from) add(from, start, looks(styles.sign));
    if (end > start)
      add(start, end, looks(stars ? (stars === "*" ? styles.italic : styles.bold) : styles.link));
    add(end, to, looks(styles.sign));
  },
});

export const showMarkup = ViewPlugin.define(
  (view) => ({
    marks: markup.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = markup.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export const pasteCleanly = (blocks: boolean) =>
  EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      const html = clipboardData?.getData("text/html");
      if (html) insert(view, proseFromHtml(html, blocks));
      return Boolean(html);
    },
  });
