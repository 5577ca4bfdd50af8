import { useState } from "react";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { Sheet } from "../../kit/Sheet";
import { capitalised } from "../../kit/words";
import { asChoices, Select } from "../forms/inputs";
import { blank, blanksIn } from "./formulas";
import styles from "./Logic.module.css";
import type { Filled, Sentence } from "./sentences";
import { listFor, type World } from "./world";

export const withGaps = (words: string) => capitalised(words.replace(blank, "($1)"));

const groupOf = ({ words }: Sentence) =>
  words.startsWith("whoever")
    ? "About someone who is not named"
    : words.startsWith("the ")
      ? "About a role"
      : "By name";

type FillerProps = {
  label: string;
  world: World;
  library: Sentence[];
  value?: Filled;
  onChange: (value: Filled) => void;
};

function Filler({ label, world, library, value, onChange }: FillerProps) {
  const choose = (words: string) => {
    const sentence = library.find((each) => each.words === words);
    if (sentence) onChange({ ...sentence, filling: value?.filling ?? {} });
  };
  return (
    <div className="stack">
      <Select
        label={label}
        choices={library.map((each) => ({
          value: each.words,
          label: withGaps(each.words),
          group: groupOf(each),
        }))}
        value={value?.words ?? ""}
        onChange={choose}
      />
      {value && (
        <p className={styles.sentence}>
          {value.words
            .split(blank)
            .map((part, at) =>
              at % 2 === 0 ? (
                <span key={at}>{part}</span>
              ) : (
                <Select
                  key={at}
                  label={`${label}: ${part}`}
                  choices={asChoices(listFor(world.lists, part)?.members ?? [])}
                  value={value.filling[part] ?? ""}
                  onChange={(member) => onChange({ ...value, filling: { ...value.filling, [part]: member } })}
                />
              ),
            )}
        </p>
      )}
    </div>
  );
}

export type Joint = "plain" | "if" | "or";

const joints = [
  { value: "plain", label: "It is so" },
  { value: "if", label: "If … then …" },
  { value: "or", label: "One or the other" },
] satisfies { value: Joint; label: string }[];

type Props = {
  title: string;
  world: World;
  library: Sentence[];
  /** Two sentences may be joined. */
  joins?: boolean;
  onAdd: (parts: Filled[], joint: Joint) => void;
  onClose: () => void;
};

/** The writer picks a sentence and completes it. */
export function Composer({ title, world, library, joins, onAdd, onClose }: Props) {
  const [joint, setJoint] = useState<Joint>("plain");
  const [first, setFirst] = useState<Filled>();
  const [second, setSecond] = useState<Filled>();
  const wanted = joint === "plain" ? [first] : [first, second];
  const parts = wanted.flatMap((part) =>
    part && blanksIn(part.words).every((name) => part.filling[name]) ? part : [],
  );
  const add = () => {
    onClose();
    onAdd(parts, joint);
  };
  return (
    <Sheet
      wide
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button tone="primary" disabled={parts.length < wanted.length} onClick={add}>
            Add
          </Button>
        </>
      }
    >
      {library.length === 0 && (
        <p>There are no sentences yet. First add a list, and something to find out.</p>
      )}
      {joins && <Choice legend="Kind" options={joints} value={joint} onChange={setJoint} />}
      <b>{{ plain: "Pick a sentence, and fill its gaps", if: "If", or: "Either" }[joint]}</b>
      <Filler label="Sentence" {...{ world, library }} value={first} onChange={setFirst} />
      {joint !== "plain" && (
        <>
          <b>{joint === "if" ? "then" : "or"}</b>
          <Filler label="Second sentence" {...{ world, library }} value={second} onChange={setSecond} />
        </>
      )}
    </Sheet>
  );
}
