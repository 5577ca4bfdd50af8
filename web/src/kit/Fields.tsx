import clsx from "clsx";
import { type ChangeEvent, type ComponentProps, type ReactNode, useId } from "react";
import { countCharacters, cut } from "./characters";
import styles from "./Fields.module.css";

type Field = HTMLInputElement | HTMLTextAreaElement;
type Limited<Element> = {
  maxLength?: number;
  value?: unknown;
  onChange?: (event: ChangeEvent<Element>) => void;
};

/**
 * Takes the place of the browser's `maxlength`, which counts an emoji twice. Only what has just been typed is ever
 * cut, and a text that is already longer, as two people's can be once merged, has no limit.
 */
function limited<Element extends Field>({ maxLength, value = "", onChange }: Limited<Element>) {
  return (event: ChangeEvent<Element>) => {
    const field: Field = event.target;
    const overflows = (text: string) => countCharacters(text) > (maxLength ?? Infinity);
    if (maxLength !== undefined && overflows(field.value) && !overflows(String(value))) {
      const caret = field.selectionEnd ?? field.value.length;
      const after = cut(field.value.slice(caret), maxLength);
      const before = cut(field.value.slice(0, caret), maxLength - countCharacters(after));
      field.value = before + after;
      field.setSelectionRange(before.length, before.length);
    }
    onChange?.(event);
  };
}

export function TextField({
  label,
  hideLabel,
  ...rest
}: ComponentProps<"input"> & { label: string; hideLabel?: boolean }) {
  return (
    <label className={styles.field}>
      <span className={hideLabel ? "screen-reader-only" : "eyebrow"}>{label}</span>
      <input
        className={styles.input}
        autoComplete="off"
        {...rest}
        maxLength={undefined}
        onChange={limited(rest)}
      />
    </label>
  );
}

export function TextArea(props: ComponentProps<"textarea">) {
  return <textarea {...props} maxLength={undefined} onChange={limited(props)} />;
}

type ToggleProps = {
  label: string;
  about?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
};

export function Toggle({ label, about, checked, disabled, onChange }: ToggleProps) {
  return (
    <label className={styles.toggle}>
      <span>
        {label}
        {about && <small className="muted">{about}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}

export type Option<Value> = { value: Value; label: string; face?: ReactNode; disabled?: boolean };

type ChoiceProps<Value> = {
  legend: string;
  options: Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  disabled?: boolean;
  /** Lays out the options in place of the usual wrapping row. */
  className?: string;
};

/** One of several, as native radio buttons. An option with a face is drawn as that, and not as its label. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset disabled={props.disabled}>
      <legend className={clsx("eyebrow", styles.legend)}>{props.legend}</legend>
      <div className={props.className ?? "row"}>
        {props.options.map((option) => (
          <label
            key={option.value}
            className={clsx(styles.option, !option.face && styles.chip)}
            data-chosen={option.value === props.value}
          >
            <input
              type="radio"
              name={name}
              aria-label={option.label}
              checked={option.value === props.value}
              disabled={option.disabled}
              onChange={() => props.onChange(option.value)}
            />
            {option.face ?? option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
