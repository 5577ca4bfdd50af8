import { useState } from "react";
import type { Theory } from "../../../generated/manor";
import { Button } from "../../../kit/Button";
import { Choice } from "../../../kit/Fields";
import { Confirm, Sheet } from "../../../kit/Sheet";
import { useSignal } from "../../../kit/signal";
import { Card } from "../Card";
import { faceOf, groupsOf, spoken } from "../cards";
import { useManor } from "../context";
import { tagOf } from "../notebook/tags";
import { colourCoding } from "../preferences";
import { doubtsAbout } from "./accusing";
import styles from "./Picker.module.css";
import { TheoryCards } from "./TheoryCards";

type Props = { kind: "guess" | "accuse"; room?: number; onClose: () => void };

export function Picker({ kind, room, onClose }: Props) {
  const context = useManor();
  const { scene, checklist, seat, who, act } = context;
  const coded = useSignal(colourCoding);
  const groups = groupsOf(scene.set);
  const [confirming, setConfirming] = useState(false);
  const [chosen, setChosen] = useState<Partial<Theory>>(() => {
    if (kind === "guess" || !coded) return { room };
    return Object.fromEntries(
      groups.map(({ category, cards }) => [category, cards.find((card) => checklist.lines[card]?.solution)]),
    );
  });
  const theory = groups.every(({ category }) => chosen[category] !== undefined)
    ? (chosen as Theory)
    : undefined;

  const doubts = theory && doubtsAbout(theory, { set: scene.set, lines: checklist.lines, seat, who });

  const submit = () => {
    onClose();
    if (theory) act({ type: kind, theory });
  };
  const title =
    kind === "accuse"
      ? "Make an accusation"
      : room === undefined
        ? "Make a guess"
        : `Guess in the ${faceOf(scene.set, room).name}`;

  return (
    <Sheet
      title={title}
      wide
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            tone="primary"
            disabled={!theory}
            onClick={kind === "guess" ? submit : () => setConfirming(true)}
          >
            {kind === "guess" ? "Ask the table" : "Accuse…"}
          </Button>
        </>
      }
    >
      {groups
        .filter(({ category }) => category !== "room" || room === undefined)
        .map(({ category, heading, cards }) => (
          <Choice
            key={category}
            legend={heading}
            className={room === undefined ? styles.dense : styles.roomy}
            value={chosen[category]}
            onChange={(card) => setChosen({ ...chosen, [category]: card })}
            options={cards.map((card) => {
              const face = faceOf(scene.set, card);
              const tag = coded ? tagOf(context, card) : undefined;
              return {
                value: card,
                label: tag ? `${face.name} (${tag.label})` : face.name,
                face: <Card face={face} tag={tag} />,
              };
            })}
          />
        ))}
      {confirming && theory && (
        <Confirm
          title="Open the envelope?"
          verb="Accuse"
          onConfirm={submit}
          onClose={() => setConfirming(false)}
        >
          {doubts && (
            <p className={doubts.certain ? styles.warning : "muted"} role="alert">
              {doubts.text}
            </p>
          )}
          <TheoryCards theory={theory} size={96} />
          <p>You accuse {spoken(scene.set, theory)}. If you are wrong, you are out of the game.</p>
        </Confirm>
      )}
    </Sheet>
  );
}
