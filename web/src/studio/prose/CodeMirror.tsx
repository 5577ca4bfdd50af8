import { standardKeymap } from "@codemirror/commands";
import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";

const fromOutside = Annotation.define<boolean>();

/** Only what differs is replaced, so that the caret stays where it was. */
function show(view: EditorView, text: string) {
  const shown = view.state.doc.toString();
  if (shown === text) return;
  let from = 0;
  let kept = 0;
  while (shown[from] === text[from]) from++;
  while (kept < Math.min(shown.length, text.length) - from && shown.at(-1 - kept) === text.at(-1 - kept))
    kept++;
  view.dispatch({
    changes: { from, to: shown.length - kept, insert: text.slice(from, text.length - kept) },
    annotations: fromOutside.of(true),
  });
}

type Props = {
  text: string;
  onChange: (text: string) => void;
  /** They are taken once. There is no history among them, because the studio has one undo for everything. */
  extensions: () => Extension;
  view: RefObject<EditorView | null>;
  className?: string;
};

export function CodeMirror({ text, onChange, extensions, view, className }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const changed = useEffectEvent(onChange);
  const start = useEffectEvent(() => ({ doc: text, own: extensions() }));
  useLayoutEffect(() => {
    const { doc, own } = start();
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
        changed(state.doc.toString());
    });
    const made = new EditorView({
      doc,
      parent: parent.current ?? undefined,
      extensions: [own, listener, keymap.of(standardKeymap), EditorView.lineWrapping],
    });
    view.current = made;
    return () => made.destroy();
  }, [view]);
  useLayoutEffect(() => {
    if (view.current) show(view.current, text);
  }, [view, text]);
  return <div ref={parent} className={className} />;
}
