import { type ReactNode, useId, useState } from "react";
import { Avatar, avatarNames } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Choice, TextField } from "../../kit/Fields";
import { useLoaded } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { capitalised } from "../../kit/words";
import { fetchScores } from "../net/api";
import styles from "./ProfileSheet.module.css";
import type { Profile } from "./profile";

type Props = {
  title: string;
  verb: string;
  first: Profile | null;
  /** Other people's pictures, which are not the one offered at first. */
  taken?: string[];
  /** If it rejects, the sheet stays open and shows why. */
  onSubmit: (profile: Profile) => unknown;
  onClose: () => void;
  otherActions?: ReactNode;
};

function anyAvatar(taken: string[]): string {
  const free = avatarNames.filter((name) => !taken.includes(name));
  return free[Math.floor(Math.random() * free.length)] ?? "fox";
}

export function ProfileSheet({ title, verb, first, taken = [], onSubmit, onClose, otherActions }: Props) {
  const id = useId();
  const [name, setName] = useState(first?.name ?? "");
  const [avatar, setAvatar] = useState(() => first?.avatar ?? anyAvatar(taken));
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const scores = useLoaded("scores", (_key, signal) => fetchScores({}, signal)).value ?? [];

  const submit = async () => {
    setBusy(true);
    try {
      await onSubmit({ name: name.trim(), avatar });
      onClose();
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
      setBusy(false);
    }
  };

  return (
    <Sheet
      title={title}
      onClose={onClose}
      actions={
        <>
          {otherActions}
          <Button tone="primary" type="submit" form={id} disabled={busy || !name.trim()}>
            {verb}
          </Button>
        </>
      }
    >
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <TextField
          label="Name"
          value={name}
          maxLength={16}
          list={`${id}-names`}
          data-first-focus
          onChange={(event) => setName(event.target.value)}
        />
        <datalist id={`${id}-names`}>
          {[...new Set(scores.map((score) => score.name))].map((known) => (
            <option key={known} value={known} />
          ))}
        </datalist>
        {problem && (
          <p className={styles.problem} role="alert">
            {problem}
          </p>
        )}
        <Choice
          legend="Picture"
          className={styles.avatars}
          value={avatar}
          onChange={setAvatar}
          options={avatarNames.map((value) => ({
            value,
            label: capitalised(value),
            face: <Avatar name={value} size={46} />,
          }))}
        />
      </form>
    </Sheet>
  );
}
