import { type FormEvent, useState } from "react";
import { Button } from "../../kit/Button";
import { TextField } from "../../kit/Fields";
import { takeKey } from "./api";
import styles from "./Library.module.css";

/** Tells a visitor how the server's host gets in. */
export function HostKeyForm() {
  const [key, setKey] = useState("");
  const [error, setError] = useState("");
  const submit = (event: FormEvent) => {
    event.preventDefault();
    takeKey(key).catch(({ message }: Error) => setError(message));
  };
  return (
    <section className={`paper stack ${styles.panel}`} aria-label="For the host">
      <h2>Do you run this server?</h2>
      <p>
        Only its host can import, export and write, because a case’s file holds the answers. Open the link
        that <code>inquest serve</code> printed in your terminal. If you have no link, run{" "}
        <code>inquest host-key</code> on the server and enter the key here.
      </p>
      <form className={styles.unlock} onSubmit={submit}>
        <TextField
          label="Host key"
          value={key}
          autoCapitalize="none"
          spellCheck={false}
          onChange={(event) => setKey(event.target.value)}
        />
        <Button type="submit" tone="primary" disabled={!key}>
          Unlock
        </Button>
      </form>
      {error && (
        <p role="alert" className={styles.fault}>
          {error}
        </p>
      )}
    </section>
  );
}
