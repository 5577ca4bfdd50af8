import { Trash2 } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../../kit/Button";
import { capitalised } from "../../kit/words";
import { useDesk } from "../editor/desk";
import type { Spot } from "../files/spot";
import { Field, type FieldProps } from "../forms/Field";
import { AddButton } from "../forms/layout";
import { Composer, type Joint } from "./Composer";
import styles from "./Logic.module.css";
import { type Filled, formulaOf, inWords, sentencesOf } from "./sentences";
import { listFor, worldOf } from "./world";

/** A list of formulas, which the writer reads and enters as sentences. One that no sentence fits is shown as written. */
export function Facts({ at, verb, ...field }: FieldProps & { at: Spot; verb: string }) {
  const world = worldOf(useDesk().work);
  const library = sentencesOf(world);
  const [isAdding, setAdding] = useState(false);
  const isMember = (blank: string, name: string) =>
    listFor(world.lists, blank)?.members.includes(name) ?? false;
  const add = (parts: Filled[], joint: Joint) => {
    const [first = "", second] = parts.map(formulaOf);
    at.append({ plain: first, if: `if ${first} then ${second}`, or: `(${first}) or (${second})` }[joint]);
  };
  return (
    <Field spot={at.id} {...field}>
      <ul className={styles.facts}>
        {at.items.map((item) => {
          const words = inWords(item.text, library, isMember);
          return (
            <li key={item.id}>
              {words ? <span dir="auto">{capitalised(words)}.</span> : <code>{item.text}</code>}
              <IconButton
                icon={Trash2}
                label={`Remove ${words ?? item.text}`}
                onClick={() => item.remove()}
              />
            </li>
          );
        })}
      </ul>
      <AddButton onClick={() => setAdding(true)}>{verb}</AddButton>
      {isAdding && (
        <Composer joins title={verb} {...{ world, library }} onAdd={add} onClose={() => setAdding(false)} />
      )}
    </Field>
  );
}
