import { useState } from "react";
import { Button } from "../../kit/Button";
import { Choice, Toggle } from "../../kit/Fields";
import { Sheet } from "../../kit/Sheet";
import { useDesk } from "../editor/desk";
import { freeName, nameKey } from "../files/files";
import type { Given } from "../files/yaml";
import formStyles from "../forms/Forms.module.css";
import { asChoices, Select } from "../forms/inputs";
import styles from "./Logic.module.css";
import type { World } from "./world";

type Shape = "match" | "role" | "trait";

const shapes = [
  { value: "role", label: "One of a list" },
  { value: "match", label: "Who had which" },
  { value: "trait", label: "Yes or no for each" },
] satisfies { value: Shape; label: string }[];

const examples: Record<Shape, string> = {
  match: "drank, was in, sat in",
  role: "culprit, weapon",
  trait: "had a key",
};

export function UnknownSheet({ world, onClose }: { world: World; onClose: () => void }) {
  const { work } = useDesk();
  const names = world.lists.map(({ name }) => name);
  const [shape, setShape] = useState<Shape>("role");
  const [of, setOf] = useState(names[0] ?? "");
  const [is, setIs] = useState(names.at(-1) ?? "");
  const [typed, setTyped] = useState("");
  const [distinct, setDistinct] = useState(true);
  const words = typed.replace(/[<>]/g, "").trim();

  const add = () => {
    const role = words.replace(/^the /i, "");
    const shaped: Record<Shape, Given> = {
      match: {
        of,
        is,
        ...(distinct && { "all different": "yes" }),
        "told as": `<${of}> ${words} <${is === of ? `${is} 2` : is}>`,
      },
      role: { is: of, "told as": `the ${role} was <${of}>` },
      trait: { of, "told as": `<${of}> ${words}` },
    };
    const taken = [...work.names("unknowns"), ...names].map(nameKey);
    const wanted = shape === "role" ? role : words;
    const isTaken = (name: string) => taken.includes(nameKey(name));
    const name = freeName(shape === "role" && isTaken(wanted) ? `real ${wanted}` : wanted, isTaken);
    onClose();
    work.section("unknowns").at(name).set(shaped[shape]);
  };

  const list = <Select label="List" choices={asChoices(names)} value={of} onChange={setOf} />;
  const gap = (
    <input
      className={formStyles.input}
      aria-label="Your words"
      placeholder={examples[shape]}
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
  return (
    <Sheet
      wide
      title="Something to find out"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button tone="primary" disabled={!words} onClick={add}>
            Add
          </Button>
        </>
      }
    >
      <Choice legend="Kind" options={shapes} value={shape} onChange={setShape} />
      {shape === "role" ? (
        <p className={styles.sentence}>
          <span>The</span> {gap} <span>is one</span> {list}
        </p>
      ) : (
        <p className={styles.sentence}>
          <span>Each</span> {list} {shape === "trait" && <span>either</span>} {gap}
          <span>{shape === "trait" ? "or not" : "one"}</span>
          {shape === "match" && (
            <Select label="Second list" choices={asChoices(names)} value={is} onChange={setIs} />
          )}
        </p>
      )}
      {shape === "match" && <Toggle label="No two have the same" checked={distinct} onChange={setDistinct} />}
    </Sheet>
  );
}
