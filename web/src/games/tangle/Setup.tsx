import { Layers } from "lucide-react";
import { useState } from "react";
import type { Options, Scene } from "../../generated/tangle";
import { Button } from "../../kit/Button";
import { Choice, Toggle } from "../../kit/Fields";
import type { SetupProps } from "../../kit/game";
import { Sheet } from "../../kit/Sheet";
import { KindIcon } from "./art/Marks";
import { headquartersEntry } from "./cards";
import type { Tangle } from "./context";
import { Glossary } from "./Glossary";
import styles from "./Setup.module.css";

function Level({ scene, level }: { scene: Scene; level: number }) {
  const { name, text } = scene.glossary.levels[level - 1] ?? {};
  return (
    <span className={styles.level}>
      <span className="eyebrow">Level {level}</span>
      <b>{name}</b>
      <small>{text}</small>
      <span className={styles.kinds}>
        {scene.glossary.kinds.map(
          (entry) => entry.level === level && <KindIcon key={entry.kind} entry={entry} size={28} />,
        )}
      </span>
    </span>
  );
}

function ShortGame() {
  return (
    <span className={styles.level}>
      <span className="eyebrow">Start here</span>
      <b>Short game</b>
      <small>Level 1 with a guide. Every suspect’s accessory is known, and two catches end it.</small>
    </span>
  );
}

/** It comes before the levels, as if it were one. */
const shortGame = 0;

export function Setup({ options, setOptions, scene }: SetupProps<Tangle>) {
  const [viewing, setViewing] = useState(false);
  if (!scene) return null;
  const disabled = !setOptions;
  const change = (changes: Partial<Options>) => setOptions?.({ ...options, ...changes });
  const { levels, headquarters: stations } = scene.glossary;
  const headquarters = options.headquarters ?? (options.level === 1 ? "precinct" : undefined);

  return (
    <>
      <Choice
        legend="Level"
        className={styles.levels}
        {...{ disabled }}
        value={options.short_game ? shortGame : options.level}
        onChange={(level) =>
          change({ level: Math.max(1, level), short_game: level === shortGame, headquarters: undefined })
        }
        options={[
          { value: shortGame, label: "Short game", face: <ShortGame /> },
          ...levels.map(({ name }, index) => ({
            value: index + 1,
            label: `Level ${index + 1}: ${name}`,
            face: <Level scene={scene} level={index + 1} />,
          })),
        ]}
      />
      <Choice
        legend="Headquarters"
        {...{ disabled }}
        value={headquarters ?? "any"}
        onChange={(choice) => change({ headquarters: choice === "any" ? undefined : choice })}
        options={[
          ...(options.level === 1 ? [] : [{ value: "any" as const, label: "Surprise us" }]),
          ...stations.map(({ headquarters: value, name: label }) => ({ value, label })),
        ]}
      />
      <p className="muted">
        {headquarters
          ? headquartersEntry(scene, headquarters).text
          : "One of the five is drawn for each game."}
      </p>
      <Toggle
        label="Hints"
        about="Anyone may ask for help"
        {...{ disabled }}
        checked={options.hints}
        onChange={(hints) => change({ hints })}
      />
      <Button icon={Layers} onClick={() => setViewing(true)}>
        View this level’s cards
      </Button>
      {viewing && (
        <Sheet title={`The cards of level ${scene.options.level}`} onClose={() => setViewing(false)}>
          <Glossary scene={scene} />
        </Sheet>
      )}
    </>
  );
}
