import { EditorView, keymap } from "@codemirror/view";
import { Bold, Italic } from "lucide-react";
import { type ComponentType, type RefObject, useRef } from "react";
import { IconButton } from "../../kit/Button";
import { useDesk } from "../editor/desk";
import { type Spot, spotId } from "../files/spot";
import { Field, type FieldProps } from "../forms/Field";
import { useTyping } from "../forms/useTyping";
import { CodeMirror } from "./CodeMirror";
import { emphasise, pasteCleanly, showMarkup } from "./editing";
import styles from "./Prose.module.css";

export type ToolProps = { view: RefObject<EditorView | null> };

/** With `Tools` of its own, a text may have headings, tables and links too. */
type Props = FieldProps & { at: Spot; Tools?: ComponentType<ToolProps> };

/** A paragraph that was broken to fit an editor's width would look ragged at any other. */
const unwrapped = (text: string) => text.replace(/^([^#|\n].{90,})\n(?=[\p{L}"“(])(?!Tip:)/gmu, "$1 ");

/** A text may be the name of the file that holds it. */
function useText(at: Spot) {
  const { work } = useDesk();
  const file = /\.(md|txt)$/i.test(at.text) ? work.findFile(at.text) : undefined;
  const store = (typed: string) => {
    const text = typed.trim() && `${typed.trim()}\n`;
    if (file) work.change((files) => ({ ...files, [file]: text }));
    else at.set(text);
  };
  const spot = file ? spotId(file, []) : at.id;
  const stored = (file ? (work.files[file] ?? "") : at.text).trimEnd();
  return { spot, typing: useTyping(spot, stored, store, unwrapped(stored)) };
}

export function Prose({ at, Tools, ...field }: Props) {
  const view = useRef<EditorView>(null);
  const { spot, typing } = useText(at);
  const extensions = () => [
    showMarkup,
    pasteCleanly(Tools !== undefined),
    keymap.of([
      { key: "Mod-b", run: (view) => emphasise(view, "**") },
      { key: "Mod-i", run: (view) => emphasise(view, "*") },
    ]),
    EditorView.contentAttributes.of({
      "aria-label": field.label,
      spellcheck: "true",
      autocorrect: "on",
      autocapitalize: "sentences",
      dir: "auto",
    }),
  ];
  return (
    <Field spot={spot} {...field}>
      <div className={styles.prose}>
        <div className={styles.tools} role="toolbar" aria-label={`Tools for ${field.label}`}>
          <IconButton
            icon={Bold}
            label="Bold"
            onClick={() => view.current && emphasise(view.current, "**")}
          />
          <IconButton
            icon={Italic}
            label="Italic"
            onClick={() => view.current && emphasise(view.current, "*")}
          />
          {Tools && <Tools view={view} />}
        </div>
        <CodeMirror key={spot} text={typing[0]} onChange={typing[1]} {...{ view, extensions }} />
      </div>
    </Field>
  );
}
