import clsx from "clsx";
import type { Value } from "../../../generated/tangle";
import { Choice } from "../../../kit/Fields";
import { capitalised } from "../../../kit/words";
import { traits, valueName, valuesAmong, valuesOf } from "../cards";
import { useTangle } from "../context";
import { type Draft, matching, settle, sweepsFrom } from "./draft";
import styles from "./Picker.module.css";
import { ValueFace } from "./ValueFace";

type Props = {
  draft: Draft;
  /** The legal guesses. */
  cards: number[];
  rival: number;
  /** The guess so far, if a Wide Sweep may add a second. */
  sweepingFrom: number | undefined;
  onChange: (draft: Draft) => void;
};

/** Builds a guess from a height, clothes and an accessory. */
export function Traits({ draft, cards, rival, sweepingFrom, onChange }: Props) {
  const { scene, view, who } = useTangle();
  const suspected = view.notebook[rival] ?? [];
  const legal = valuesAmong(scene, cards);
  const sweeps = sweepingFrom === undefined ? [] : sweepsFrom(scene, cards, sweepingFrom);
  const choose = (value: Value) =>
    onChange({ ...draft, values: settle(scene, cards, [value, ...draft.values]), also: undefined });
  // A value is struck out when the rival cannot have it along with the values that are chosen above it.
  const likely = (trait: number) => {
    const narrowed = matching(scene, suspected, draft.values.slice(0, trait));
    return valuesAmong(scene, narrowed.length > 0 ? narrowed : suspected);
  };

  return (
    <>
      {traits.map((trait, index) => (
        <Choice
          key={trait}
          legend={capitalised(trait)}
          className={styles.values}
          value={draft.values[index]}
          onChange={choose}
          options={valuesOf(scene, trait).map(({ value, name }) => ({
            value,
            label: likely(index).has(value) ? name : `${name} (ruled out)`,
            face: <ValueFace value={value} struck={legal.has(value) && !likely(index).has(value)} />,
            disabled: !legal.has(value),
          }))}
        />
      ))}
      {sweeps.length > 0 && (
        <Choice
          legend="Wide Sweep: also try"
          className={styles.values}
          value={draft.also}
          onChange={(also) => onChange({ ...draft, also })}
          options={sweeps.map(({ also, value }) => ({
            value: also,
            label: `also ${valueName(scene, value)}`,
            face: <ValueFace value={value} struck={!suspected.includes(also)} />,
          }))}
        />
      )}
      <p className={clsx("muted", styles.key)}>
        Struck out: your notebook rules it out for {who(rival)}. You may still name it.
      </p>
    </>
  );
}
