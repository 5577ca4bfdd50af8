import type { ReactNode } from "react";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { useSignal } from "../../../kit/signal";
import { stored } from "../../../kit/stored";
import { Front } from "../art/Faces";
import { Card, Frame } from "../Card";
import { useTangle } from "../context";
import parts from "../parts.module.css";
import { tipOffFor } from "../TipOff";

const briefed = stored("tangle.briefed", false);

function Point({ picture, children }: { picture: ReactNode; children: ReactNode }) {
  return (
    <div className={parts.entry}>
      {picture}
      <p>{children}</p>
    </div>
  );
}

/** The aim, a turn and the end, before a device's first short game. */
export function Briefing() {
  const { scene, view, seat = 0, who } = useTangle();
  const rival = (seat + 1) % view.players.length;
  const close = () => briefed.set(true);
  if (useSignal(briefed) || !scene.options.short_game || view.suspect === undefined) return null;
  return (
    <Sheet
      title="Catch a suspect"
      onClose={close}
      actions={
        <Button tone="primary" data-first-focus onClick={close}>
          Continue
        </Button>
      }
    >
      <Point picture={<Card card={view.suspect} size={72} />}>
        <b>This suspect is yours,</b> and secret. Every rival hides one too.
      </Point>
      <Point
        picture={
          <Frame size={72}>
            <Front face={{ values: [undefined, undefined, tipOffFor(scene, view, rival)] }} />
          </Frame>
        }
      >
        <b>A tip-off</b> beside each name gives away an accessory. This is {who(rival)}’s. Guess the height
        and clothes too, and you catch it.
      </Point>
      <p>
        On your turn, <b>change a glowing card</b>, then <b>guess</b>. The threads set rules for your guess,
        and each miss earns clues.
      </p>
      <p>
        The game ends with the round in which someone has <b>{scene.points_to_end} catches</b>, or after{" "}
        {scene.turn_limit} turns.
      </p>
    </Sheet>
  );
}
