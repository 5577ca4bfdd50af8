import type { ReactNode } from "react";
import { Button } from "../../../kit/Button";
import { Sheet } from "../../../kit/Sheet";
import { listOf } from "../../../kit/words";
import { Card, CardRow } from "../Card";
import { faceOf } from "../cards";
import { useManor } from "../context";
import { Hand } from "../Hand";
import { RecordButton } from "../notebook/RecordButton";
import { Token } from "../Token";
import { whenToAccuse } from "./accusing";
import { TheoryCards } from "./TheoryCards";

type RevealProps = { title: string; onRead: () => void; extra?: ReactNode; children: ReactNode };

function Reveal({ title, onRead, extra, children }: RevealProps) {
  return (
    <Sheet
      title={title}
      onClose={onRead}
      actions={
        <>
          {extra}
          <Button tone="primary" data-first-focus onClick={onRead}>
            Continue
          </Button>
        </>
      }
    >
      {children}
    </Sheet>
  );
}

/** What this seat alone has learnt. It stays up, through a reload or a hand-over, until it has been read. */
export function Reveals() {
  const { scene, view, seat = 0, players, inquiries, jottings, jot, who } = useManor();
  const me = view.players[seat];
  if (!me || players[seat]?.bot) return null;

  const reader = players[seat]?.name;
  if (jottings.read < 0 || (jottings.reader ?? reader) !== reader) {
    return (
      <Reveal
        title="Your cards"
        onRead={() => jot({ reader, read: inquiries.filter(({ settled }) => settled).length })}
      >
        <p>
          One card of each kind is sealed in the envelope. You hold these, so it is none of them. Find out
          what it is before your rivals do.
        </p>
        <Hand />
        <p className="row">
          <Token seat={seat} /> Your piece is {faceOf(scene.set, me.character).name}.
        </p>
      </Reveal>
    );
  }

  const answer = inquiries.findLast(({ asker, settled }) => asker === seat && settled);
  if (answer && answer.number >= jottings.read) {
    const { number, theory, passed, shownBy, card } = answer;
    return (
      <Reveal
        key={number}
        title={shownBy === undefined ? "Nobody could show a card" : `${who(shownBy)} shows you`}
        onRead={() => jot({ read: number + 1 })}
        extra={<RecordButton inquiry={answer} />}
      >
        {card === undefined ? (
          <>
            <TheoryCards theory={theory} />
            <p>Any of these that you do not hold is in the envelope.</p>
            <p>
              <b>{whenToAccuse(view)}</b>
            </p>
          </>
        ) : (
          <>
            <CardRow size={190}>
              <Card face={faceOf(scene.set, card)} turning />
            </CardRow>
            {passed.length > 0 && <p className="muted">{listOf(passed.map(who))} had nothing to show.</p>}
          </>
        )}
      </Reveal>
    );
  }

  if (!view.envelope || jottings.sawEnvelope) return null;
  return (
    <Reveal title="Wrong: you are out" onRead={() => jot({ sawEnvelope: true })}>
      <TheoryCards theory={view.envelope} turning />
      <p>
        This is what the envelope holds. Keep it to yourself. You take no more turns, but you still show cards
        while the others play on.
      </p>
    </Reveal>
  );
}
