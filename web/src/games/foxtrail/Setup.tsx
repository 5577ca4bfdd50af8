import type { Options } from "../../generated/foxtrail";
import { Choice, Toggle } from "../../kit/Fields";
import type { SetupProps } from "../../kit/game";
import { faces, Picture } from "./art/pictures";
import type { Foxtrail } from "./context";
import styles from "./Setup.module.css";

const speeds = [
  { value: 2, name: "Stroll", about: "Easiest" },
  { value: 3, name: "Trot", about: "Usual" },
  { value: 4, name: "Run", about: "Hard" },
  { value: 5, name: "Dash", about: "Hardest" },
];

const switches = [
  { key: "help", label: "Help", about: "Stops mistakes, and points out foxes that can go home" },
  { key: "hints", label: "Hints", about: "A light bulb shows who could still be the thief" },
  { key: "memory", label: "Memory mode", about: "Each answer shows once. No help or hints" },
  { key: "fresh_wardrobe", label: "Fresh wardrobe", about: "The foxes dress differently every game" },
] as const;

export function Setup({ options, setOptions }: SetupProps<Foxtrail>) {
  const change = (changes: Partial<Options>) => setOptions?.({ ...options, ...changes });
  return (
    <>
      <Choice
        legend="How fast is the fox?"
        className={styles.speeds}
        disabled={!setOptions}
        value={options.fox_speed}
        onChange={(fox_speed) => change({ fox_speed })}
        options={speeds.map(({ value, name, about }) => ({
          value,
          label: `${name}: ${value} steps`,
          face: (
            <span className={styles.speed}>
              <span>
                {Array.from({ length: value }, (_, step) => (
                  <Picture key={step} of={faces.paw} />
                ))}
              </span>
              <b>{name}</b>
              <small>{about}</small>
            </span>
          ),
        }))}
      />
      {switches.map(({ key, label, about }) => {
        const overruled = (key === "help" || key === "hints") && options.memory;
        return (
          <Toggle
            key={key}
            {...{ label, about }}
            disabled={!setOptions || overruled}
            checked={options[key] && !overruled}
            onChange={(on) => change({ [key]: on })}
          />
        );
      })}
    </>
  );
}
