import type { Scene, View } from "../../generated/tangle";
import { ValueIcon } from "./art/ValueIcon";
import { faceOf, traits, valueName } from "./cards";
import { useTangle } from "./context";
import styles from "./Players.module.css";

/** In a short game, the value that everyone is told. Every card left in the notebook has it. */
export function tipOffFor(scene: Scene, view: View, seat: number) {
  const card = view.notebook[seat]?.[0];
  return scene.tip_off && card !== undefined
    ? faceOf(scene, card).values[traits.indexOf(scene.tip_off)]
    : undefined;
}

export function TipOff({ seat }: { seat: number }) {
  const { scene, view } = useTangle();
  const value = tipOffFor(scene, view, seat);
  if (!value) return null;
  const label = `Tip-off: ${valueName(scene, value)}`;
  return (
    <span className={styles.tipOff} role="img" aria-label={label} title={label}>
      <ValueIcon value={value} />
    </span>
  );
}
