import type { ReactNode } from "react";
import type { Action } from "../../generated/foxtrail";
import { useLoaded } from "../../kit/hooks";
import { Sheet } from "../../kit/Sheet";
import { listOf } from "../../kit/words";
import { landmarkAt } from "./art/landmarks";
import { cottage, faces, hidingPlace, magnifier, net, Picture } from "./art/pictures";
import { type FoxtrailContext, useFoxtrail } from "./context";
import { SuspectRow } from "./SuspectRow";
import { Token } from "./Token";
import theme from "./theme.module.css";
import { useSaying } from "./voice";
import { nameAt, tell } from "./words";

/** Only moves with a choice in them are worth advice. */
function adviceFor(
  move: Action | undefined,
  { view, scene }: FoxtrailContext,
): [string, ReactNode] | undefined {
  switch (move?.type) {
    case "declare":
      return move.goal === "clues"
        ? ["Try looking for clues.", faces.paw]
        : ["Try looking for foxes.", faces.eye];
    case "clear":
      return [`Send ${nameAt(view, move.card)} home.`, cottage];
    case "accuse":
      return [`Now is the time to catch ${nameAt(view, move.card)}.`, net];
    case "walk": {
      const gaps = scene.sites.map(({ x, y }, site) =>
        view.markers.some((marker) => marker.site === site)
          ? Infinity
          : Math.abs(x + 0.5 - move.to.x) + Math.abs(y + 0.5 - move.to.y),
      );
      const { name, drawing } = landmarkAt(gaps.indexOf(Math.min(...gaps)));
      return [`Head for ${name}.`, drawing];
    }
  }
}

export function HintSheet({ onClose }: { onClose: () => void }) {
  const context = useFoxtrail();
  const { view, events, askHint } = context;
  const { value: hint, error } = useLoaded(`${events.length}`, askHint);
  const advice = adviceFor(hint?.advice, context);
  const concerned = hint?.advice && "card" in hint.advice ? [hint.advice.card] : [];
  const names = hint?.possible.map((card) => nameAt(view, card)) ?? [];
  const possible =
    names.length > 0
      ? `${listOf(names)} could be the thief.`
      : hint?.hidden
        ? "The thief is still hiding."
        : "";
  useSaying(hint && `${possible} ${advice?.[0] ?? ""}`);
  return (
    <Sheet title="Who could it be?" onClose={onClose} className={theme.book}>
      {error && <p role="alert">{error}</p>}
      {advice && <SuspectRow title={advice[0]} sign={<Picture of={advice[1]} />} cards={concerned} />}
      {hint && names.length > 0 && (
        <SuspectRow title="Could be the thief" sign={<Picture of={magnifier} />} cards={hint.possible} />
      )}
      {hint && hint.hidden > 0 && (
        <SuspectRow
          title={`It could be a fox who is still hiding (${hint.hidden} left).`}
          sign={<Picture of={hidingPlace} />}
          cards={[]}
        />
      )}
      {hint?.clues.map((clue) => {
        const cards = hint.alibis.filter((alibi) => alibi.clue.thing === clue.thing).map(({ card }) => card);
        return (
          cards.length > 0 && (
            <SuspectRow
              key={clue.thing}
              title={`${tell(clue)} So it is not:`}
              sign={<Token {...clue} />}
              cards={cards}
            />
          )
        );
      })}
    </Sheet>
  );
}
