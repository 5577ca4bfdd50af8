// Fields that hold several things.

import { Plus, Trash2, X } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../kit/Button";
import { useStoredDraft } from "../../kit/drafts";
import { useDesk } from "../editor/desk";
import { nameKey } from "../files/files";
import type { Spot } from "../files/spot";
import { Field, type FieldProps } from "./Field";
import styles from "./Forms.module.css";
import { type Choice, Line, Select } from "./inputs";
import { RenameSheet } from "./naming";

type Props = FieldProps & { at: Spot };

type ChipProps = { text: string; onRemove: () => void; onRename?: () => void };

export function Chip({ text, onRemove, onRename }: ChipProps) {
  return (
    <li className={styles.chip}>
      {onRename ? (
        <button type="button" dir="auto" aria-label={`Rename ${text}`} title="Rename" onClick={onRename}>
          {text}
        </button>
      ) : (
        <span dir="auto">{text}</span>
      )}
      <IconButton icon={X} label={`Remove ${text}`} onClick={onRemove} />
    </li>
  );
}

/** Several of the things that the work has, by picking. */
export function Picks({ at, choices, ...field }: Props & { choices: Choice[] }) {
  const picked = at.texts.map(nameKey);
  const labelOf = (text: string) =>
    choices.find(({ value }) => nameKey(value) === nameKey(text))?.label ?? text;
  return (
    <Field spot={at.id} {...field}>
      <ul className={styles.chips}>
        {at.items.map((item) => (
          <Chip key={item.id} text={labelOf(item.text)} onRemove={() => item.remove()} />
        ))}
        <li className={styles.adder}>
          <Select
            label={`${field.label}: add`}
            choices={choices.filter(({ value }) => !picked.includes(nameKey(value)))}
            value=""
            none="Add…"
            onChange={(value) => at.append(value)}
          />
        </li>
      </ul>
    </Field>
  );
}

type AdderProps = { id: string; label: string; placeholder?: string; onAdd: (text: string) => void };

/** Leaving the box adds what is in it too, so that nothing typed is left behind. */
export function Adder({ id, label, placeholder = "Add…", onAdd }: AdderProps) {
  const { session } = useDesk();
  const [text = "", setText] = useStoredDraft<string>(`studio.${session.draft}.${id}`);
  const add = () => {
    if (text.trim()) onAdd(text.trim());
    setText(undefined);
  };
  return (
    <div className={styles.typedAdder}>
      <input
        className={styles.input}
        aria-label={`${label}: add`}
        placeholder={placeholder}
        dir="auto"
        spellCheck
        value={text}
        onChange={({ target }) => setText(target.value)}
        onBlur={add}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && add()}
      />
      <Plus size={18} aria-hidden />
    </div>
  );
}

type WordsProps = Props & {
  placeholder?: string;
  /** They are names, which the rest of the work may mention. */
  areNames?: boolean;
};

/** A list in the writer's own words. */
export function Words({ at, placeholder, areNames, ...field }: WordsProps) {
  const [renaming, setRenaming] = useState<Spot>();
  return (
    <Field spot={at.id} {...field}>
      <ul className={styles.chips}>
        {at.items.map((item) => (
          <Chip
            key={item.id}
            text={item.text}
            onRemove={() => item.remove()}
            onRename={areNames ? () => setRenaming(item) : undefined}
          />
        ))}
        <li className={styles.adder}>
          <Adder
            key={at.id}
            id={at.id}
            label={field.label}
            placeholder={placeholder}
            onAdd={(text) => at.append(text)}
          />
        </li>
      </ul>
      {renaming && (
        <RenameSheet
          name={renaming.text}
          taken={at.texts}
          alone={(name) => renaming.set(name)}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </Field>
  );
}

/** Names of the writer's own, each with a line of text. */
export function Pairs({ at, label, hint, placeholder }: Props & { placeholder: string }) {
  return (
    <div className={styles.field}>
      <span className={styles.label}>{label}</span>
      {hint && <small className="muted">{hint}</small>}
      {at.entries.map((entry) => (
        <div key={entry.id} className={styles.row}>
          <Line at={entry} label={entry.key} />
          <IconButton icon={Trash2} label={`Remove ${entry.key}`} onClick={() => entry.remove()} />
        </div>
      ))}
      <Adder
        key={at.id}
        id={at.id}
        label={label}
        placeholder={placeholder}
        onAdd={(name) => at.at(name).isSet || at.at(name).set("TODO")}
      />
    </div>
  );
}
