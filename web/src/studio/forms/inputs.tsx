// The plain fields. Each edits one spot of the files.

import { Toggle } from "../../kit/Fields";
import { nameKey } from "../files/files";
import type { Spot } from "../files/spot";
import { Field, type FieldProps, Findings } from "./Field";
import styles from "./Forms.module.css";
import { useTyping } from "./useTyping";

type Props = FieldProps & { at: Spot };

export function Line({
  at,
  placeholder,
  narrow,
  ...field
}: Props & { placeholder?: string; narrow?: boolean }) {
  const [text, type] = useTyping(at.id, at.text.replaceAll("\n", " ").trim(), (typed) =>
    at.set(typed.trim()),
  );
  return (
    <Field spot={at.id} narrow={narrow} {...field}>
      <input
        className={styles.input}
        aria-label={field.label}
        autoComplete="off"
        spellCheck
        dir="auto"
        value={text}
        placeholder={placeholder}
        onChange={({ target }) => type(target.value)}
      />
    </Field>
  );
}

export type Choice = { value: string; label: string; group?: string };

export const asChoices = (values: string[]): Choice[] => values.map((value) => ({ value, label: value }));

type SelectProps = {
  label: string;
  choices: Choice[];
  value: string;
  /** What the empty value is called. */
  none?: string;
  onChange: (value: string) => void;
};

/** A value that is not among the choices, as a file written by hand may have, is shown and kept. */
export function Select({ label, choices, value, none, onChange }: SelectProps) {
  const chosen = choices.find((choice) => nameKey(choice.value) === nameKey(value));
  const optionsIn = (group?: string) =>
    choices
      .filter((choice) => choice.group === group)
      .map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ));
  return (
    <select
      className={styles.input}
      aria-label={label}
      value={choices.some((choice) => choice.value === value) ? value : (chosen?.value ?? value)}
      onChange={({ target }) => onChange(target.value)}
    >
      {(none !== undefined || value === "") && <option value="">{none ?? "Choose…"}</option>}
      {value !== "" && !chosen && <option>{value}</option>}
      {optionsIn(undefined)}
      {[...new Set(choices.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {optionsIn(group)}
        </optgroup>
      ))}
    </select>
  );
}

type PickProps = Props & { choices: Choice[]; none?: string; onChange?: (value: string) => void };

export function Pick({ at, choices, none, onChange = (value) => at.set(value), ...field }: PickProps) {
  return (
    <Field spot={at.id} {...field}>
      <Select label={field.label} choices={choices} value={at.text} none={none} onChange={onChange} />
    </Field>
  );
}

export function Flag({ at, label, hint }: Props) {
  return (
    <div>
      <Toggle label={label} about={hint} checked={at.isYes} onChange={(isOn) => at.set(isOn ? "yes" : "")} />
      <Findings spot={at.id} />
    </div>
  );
}

export function Colour({ at, usual, ...field }: Props & { usual: string }) {
  const [colour, type] = useTyping(at.id, at.text || usual, (typed) => at.set(typed));
  return (
    <Field spot={at.id} narrow {...field}>
      <input
        type="color"
        className={styles.colour}
        aria-label={field.label}
        value={colour}
        onChange={({ target }) => type(target.value)}
      />
    </Field>
  );
}
