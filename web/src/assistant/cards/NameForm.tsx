import { useState } from "react";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/Fields";
import { longestName } from "../setup/dealing";
import styles from "./Cards.module.css";

type Props = {
  label: string;
  first: string;
  /** The label of the button, for the name so far. */
  verb: (name: string) => string;
  autoFocus?: boolean;
  onSubmit: (name: string) => void;
};

export function NameForm({ label, first, verb, autoFocus, onSubmit }: Props) {
  const [typed, setTyped] = useState(first);
  const name = typed.trim();
  return (
    <form
      className={styles.nameForm}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(name);
      }}
    >
      <TextField
        label={label}
        value={typed}
        maxLength={longestName}
        data-first-focus={autoFocus}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" tone="primary" disabled={!name}>
        {verb(name)}
      </Button>
    </form>
  );
}
