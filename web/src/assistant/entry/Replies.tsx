import type { Pad, Show } from "../../generated/assistant";
import { Button } from "../../kit/Button";
import { Choice, Toggle } from "../../kit/Fields";
import { cardName, ownerName, playersAfter, showsOf, toggled } from "../pad";
import { Tile, Tiles } from "../Tiles";
import { CardRows } from "./CardRows";
import { type Draft, namedCards, showersOf, withoutShow, withShow } from "./draft";
import styles from "./Entry.module.css";
import { WhichToShow } from "./WhichToShow";

const unseen = -1;

export type FormProps = {
  pad: Pad;
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** For the choices that may be a turn's last: a card, or who showed one. */
  onPick: (draft: Draft) => void;
  /** Asks who showed a card that you saw, and which card it was, in one tap. */
  quick?: boolean;
};

/** The players whose card you would see, and the cards that it could be. */
function inSight(pad: Pad, draft: Draft): { players: number[]; cards: number[] } {
  const named = namedCards(draft);
  const own = draft.by === pad.me;
  const cards = own
    ? named.filter((card) => !pad.hand.includes(card) && !pad.face_up.includes(card))
    : named.filter((card) => pad.hand.includes(card));
  const players = playersAfter(pad, draft.by).filter((player) => own || player === pad.me);
  return { players: cards.length > 0 ? players : [], cards };
}

/** Who showed a card, and which. */
export function Replies({ pad, draft, onChange, onPick, quick }: FormProps) {
  const { by, reply } = draft;
  const everyone = draft.shows !== undefined;
  const shows = draft.shows ?? showsOf({ by, cards: [], ...reply });
  const seen = quick ? inSight(pad, draft) : { players: [], cards: [] };
  const byName = playersAfter(pad, by).filter((player) => !seen.players.includes(player));

  const set = (next: Draft) => onChange(quick ? next : { ...next, reply: {} });
  const answer = (show: Show) =>
    everyone
      ? set(withShow(draft, show))
      : onPick({ ...draft, reply: { shown_by: show.player, card: show.card } });
  const tap = (show: Show) => {
    const again = shows.some(({ player, card }) => player === show.player && card === (show.card ?? card));
    if (everyone && again) set(withoutShow(draft, show.player));
    else answer({ card: reply?.card, ...show });
  };
  const nobody = (
    <Tile
      chosen={reply !== undefined && shows.length === 0}
      onClick={() => onPick({ ...draft, reply: {}, shows: draft.shows && [] })}
    >
      Nobody
    </Tile>
  );
  const endsWithDone = everyone && quick;

  return (
    <>
      {seen.players.length > 0 && <CardRows pad={pad} {...seen} chosen={draft.shows} onPick={tap} />}
      {by !== pad.me && seen.cards.length > 1 && (
        <WhichToShow query={{ pad, by, cards: namedCards(draft) }} />
      )}
      {byName.length > 0 && (
        <Tiles label="Who showed a card?">
          {byName.map((player) => (
            <Tile key={player} chosen={showersOf(draft).includes(player)} onClick={() => tap({ player })}>
              {ownerName(pad, player)}
            </Tile>
          ))}
          {!endsWithDone && nobody}
        </Tiles>
      )}
      {endsWithDone ? (
        <Button tone={shows.length > 0 ? "primary" : "plain"} onClick={() => onPick({ ...draft, reply: {} })}>
          {shows.length > 0 ? "That is everyone" : "Nobody"}
        </Button>
      ) : (
        byName.length === 0 && nobody
      )}
      {!quick &&
        shows.map(({ player, card }) => (
          <Choice
            key={everyone ? player : "only"}
            legend={everyone ? `${ownerName(pad, player)} showed` : "The card shown"}
            className={styles.chips}
            options={[
              { value: unseen, label: "Not seen" },
              ...namedCards(draft).map((value) => ({ value, label: cardName(pad, value) })),
            ]}
            value={card ?? unseen}
            onChange={(card) => answer({ player, card: card === unseen ? undefined : card })}
          />
        ))}
      <Passes pad={pad} draft={draft} onChange={onChange} />
    </>
  );
}

function Passes({ pad, draft, onChange }: Omit<FormProps, "onPick">) {
  const { passed } = draft;
  return (
    <>
      <Toggle
        label={draft.shows ? "Not everyone was asked" : "Asked out of order"}
        about={passed && "Mark who passed, then who showed."}
        checked={passed !== undefined}
        onChange={(on) => onChange({ ...draft, passed: on ? [] : undefined })}
      />
      {passed && (
        <Tiles label="Who passed?">
          {playersAfter(pad, draft.by)
            .filter((player) => !showersOf(draft).includes(player))
            .map((player) => (
              <Tile
                key={player}
                chosen={passed.includes(player)}
                onClick={() => onChange({ ...draft, passed: toggled(passed, player) })}
              >
                {ownerName(pad, player)} passed
              </Tile>
            ))}
        </Tiles>
      )}
    </>
  );
}
