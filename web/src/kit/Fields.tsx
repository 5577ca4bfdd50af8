import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import styles from "./Fields.module.css";

export function TextField({
  label,
  hideLabel,
  ...rest
}: ComponentProps<"input"> & { label: string; hideLabel?: boolean }) {
  return (
    <label className={styles.field}>
      <span className={hideLabel ? "screen-reader-only" : "eyebrow"}>{label}</span>
      <input className={styles.input} autoComplete="off" {...rest} />
    </label>
  );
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
          <label key={option.value} className={clsx(styles.option, !option.face && styles.chip)}>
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
