import { yaml } from "@codemirror/lang-yaml";
import { defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, lineNumbers } from "@codemirror/view";
import { useEffect, useRef } from "react";
import { isYaml, pictureType } from "../files/files";
import { asChoices, Select } from "../forms/inputs";
import { useTyping } from "../forms/useTyping";
import { CodeMirror } from "../prose/CodeMirror";
import { useDesk } from "./desk";
import styles from "./Editor.module.css";

export type SourcePlace = { file: string; line?: number };

const lineIn = ({ state: { doc } }: EditorView, number: number) =>
  doc.line(Math.min(Math.max(1, number), doc.lines));

function FileText({ place }: { place: SourcePlace }) {
  const { file } = place;
  const { work, check } = useDesk();
  const view = useRef<EditorView>(null);
  const [text, type] = useTyping(file, work.files[file] ?? "", (typed) =>
    work.change((files) => ({ ...files, [file]: typed })),
  );
  useEffect(() => {
    const shown = view.current;
    if (!shown) return;
    const marks = check.findings
      .filter((finding) => finding.file === file)
      .map(({ line, cause, fix, isWarning }): Diagnostic => {
        const { from, to, text } = lineIn(shown, line);
        return {
          from: from + Math.max(0, text.search(/\S/)),
          to,
          severity: isWarning ? "warning" : "error",
          message: `${cause} ${fix}`,
        };
      });
    shown.dispatch(setDiagnostics(shown.state, marks));
  }, [check.findings, file]);
  useEffect(() => {
    if (!view.current || place.line === undefined) return;
    const { from } = lineIn(view.current, place.line);
    view.current.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    view.current.focus();
  }, [place]);
  const extensions = () => [
    lineNumbers(),
    lintGutter(),
    isYaml(file) ? [yaml(), syntaxHighlighting(defaultHighlightStyle)] : [],
    EditorView.contentAttributes.of({ "aria-label": file, tabindex: "0" }),
  ];
  return <CodeMirror className={styles.source} onChange={type} {...{ text, view, extensions }} />;
}

/** The files themselves, with the same problems as the forms. */
export function Source({ place, onChoose }: { place: SourcePlace; onChoose: (place: SourcePlace) => void }) {
  const { files, brokenFile } = useDesk().work;
  const paths = Object.keys(files).filter((path) => !pictureType(path));
  return (
    <>
      {brokenFile && (
        <p role="alert">The forms are shut until {brokenFile} can be read again. Mend it here, or undo.</p>
      )}
      <Select
        label="File"
        choices={asChoices(paths.sort())}
        value={place.file}
        onChange={(file) => onChoose({ file })}
      />
      <FileText key={place.file} place={place} />
    </>
  );
}
