import clsx from "clsx";
import type { Value } from "../../../generated/tangle";
import { ValueIcon } from "../art/ValueIcon";
import { valueName } from "../cards";
import { useTangle } from "../context";
import styles from "./Picker.module.css";

/** So that seven fit across a phone. */
const shortNames: Partial<Record<Value, string>> = {
  smartphone: "phone",
  no_clothes: "none",
  no_accessory: "none",
};

export function ValueFace({ value, struck }: { value: Value; struck: boolean }) {
  const { scene } = useTangle();
  return (
    <span className={clsx(styles.value, struck && styles.struck)}>
      <ValueIcon value={value} />
      {shortNames[value] ?? valueName(scene, value)}
    </span>
  );
}
