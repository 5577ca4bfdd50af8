import { Send } from "lucide-react";
import { useState } from "react";
import type { Compose } from "../../../generated/whispers";
import { Button } from "../../../kit/Button";
import { useWide } from "../../../kit/hooks";
import { Confirm } from "../../../kit/Sheet";
import { Tip } from "../../../kit/Tip";
import { counted, listOf } from "../../../kit/words";
import { nameOf } from "../agents";
import { Transcript } from "../Clues";
import { useWhispers } from "../context";
import { OwnCard } from "../Papers";
import { heardBy, Pair, whatToTell } from "../stages/parts";
import { Task } from "../stages/Task";
import { useUnsent } from "../table/useUnsent";
import { speaksAsI, wordingOf } from "../wording";
import { applyMove, type Draft, type Move, revived } from "./draft";
import { FoldedPad, Pad } from "./Pad";
import { Said } from "./Said";

type Props = { seat: number; asked: Compose };

/** In the first round there is nothing to retell, so the whisper is one tap. */
function OwnCardOnly({ seat, asked: { to } }: Props) {
  const { who, mayAct, act } = useWhispers();
  const wide = useWide();
  const send = () => act({ type: "retell", own_card: true, statements: [] });
  return (
    <Task
      title={`Whisper to ${who(to)}`}
      about="So far you know only your own clues."
      partner={to}
      foot={
        <Button tone="primary" icon={Send} disabled={!mayAct} onClick={send}>
          Whisper my card
        </Button>
      }
    >
      {!wide && <OwnCard />}
      <Pair from={seat} to={to} stamp="Round 1" />
    </Task>
  );
}

function FromMemory({ seat, asked: { to, again, previous, most_statements } }: Props) {
  const { scene, view, who, mayAct, act } = useWhispers();
  const before = previous?.statements ?? [];
  // A bot that stood in for this seat may have passed on more than a person is asked to.
  const sources = [...new Set([...heardBy(view, seat), ...before.map(({ whose }) => whose)])];
  const untoldIn = (told: typeof before) =>
    sources.filter((source) => told.every(({ whose }) => whose !== source));
  const first: Draft = { statements: before, whose: untoldIn(before)[0] ?? sources[0] ?? seat };
  const [draft, setDraft] = useUnsent(seat, first, revived);
  // A phone has room for the pad and two clues, so with more to show it can be folded away.
  const crowded = !useWide() && draft.statements.length > 2;
  const [folded, setFolded] = useState(crowded && !draft.hand);
  const move = (made: Move) => {
    setDraft(applyMove(draft, made));
    if (made.type !== "remove") setFolded(false);
  };
  const [confirming, setConfirming] = useState(false);
  const { statements, latest } = draft;
  const untold = untoldIn(statements).map((source) => `${nameOf(source)}’s`);
  const summary = statements.length > 0 ? `my card and ${counted(statements.length, "clue")}` : "my card";
  const tooMany = statements.length > most_statements;

  return (
    <Task
      title={again ? `${who(to)} asks you to repeat it` : `Whisper to ${who(to)}`}
      about={
        before.length > 0
          ? "Add to what you said last time. Tap a clue to correct it."
          : whatToTell(view, seat)
      }
      partner={to}
      tools={
        folded ? (
          <FoldedPad sources={sources} onMove={move} />
        ) : (
          <Pad {...{ draft, sources }} onMove={move} onFold={crowded ? () => setFolded(true) : undefined} />
        )
      }
      foot={
        <Button tone="primary" icon={Send} disabled={!mayAct || tooMany} onClick={() => setConfirming(true)}>
          {tooMany ? `${most_statements} clues at most` : `Whisper ${summary}`}
        </Button>
      }
    >
      {speaksAsI(scene.language) && <p className="muted">“I” and “my” mean the agent whose clue it is.</p>}
      {statements.length === 0 && (
        <Tip id="whispers.retelling">Retell what you heard: tap a sentence below, then its words.</Tip>
      )}
      <Said {...{ draft, sources }} onMove={move} />
      <p className="screen-reader-only" aria-live="polite">
        {latest && `${nameOf(latest.whose)}’s clue: ${wordingOf(scene.language, latest)}`}
      </p>
      {confirming && (
        <Confirm
          title="Is that everything?"
          verb={`Whisper to ${nameOf(to)}`}
          onConfirm={() => act({ type: "retell", own_card: true, statements })}
          onClose={() => setConfirming(false)}
        >
          <p>
            {nameOf(to)} will hear your own card and {counted(statements.length, "other clue")}.
          </p>
          {untold.length > 0 && <b>You have left out {listOf(untold)} clues.</b>}
          {draft.hand && <b>The sentence that you are working on is not finished.</b>}
          <Transcript words={{ statements }} />
        </Confirm>
      )}
    </Task>
  );
}

/** A whisper to or from a bot, which is made of statements. */
export function Retelling(props: Props) {
  return useWhispers().view.round === 0 ? <OwnCardOnly {...props} /> : <FromMemory {...props} />;
}
