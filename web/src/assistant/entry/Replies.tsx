import { type CSSProperties, Fragment } from "react";
import type { Pad } from "../../generated/assistant";
import { Choice, Toggle } from "../../kit/Fields";
import { cardName, ownerName, playersAfter, toggled } from "../pad";
import { Tile, Tiles } from "../Tiles";
import { columnName } from "../words";
import type { Draft, Reply } from "./draft";
import styles from "./Entry.module.css";

const unseen = -1;

export type FormProps = {
  pad: Pad;
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** For the choices that may be a turn's last: a card, or who showed one. */
  onPick: (draft: Draft) => void;
  /** Asks who showed you a card and which card it was in one tap. */
  quick?: boolean;
};

/** Who showed a card, and which. */
export function Replies({ pad, draft, onChange, onPick, quick }: FormProps) {
  const { reply, passed } = draft;
  const others = playersAfter(pad, draft.by);
  const cards = draft.cards.filter((card) => card !== undefined);
  const showable = cards.filter((card) => !pad.hand.includes(card) && !pad.face_up.includes(card));
  const byCard = quick && draft.by === pad.me && showable.length > 0;
  const answer = (reply: Reply) => onPick({ ...draft, reply });

  return (
    <>
      {byCard && (
        <div className={styles.showers} style={{ "--cards": showable.length } as CSSProperties}>
          {others.map((player) => (
            <Fragment key={player}>
              <b>{columnName(pad, player)}</b>
              {showable.map((card) => (
                <Tile
                  key={card}
                  aria-label={`${ownerName(pad, player)} showed ${cardName(pad, card)}`}
                  onClick={() => answer({ shown_by: player, card })}
                >
                  {cardName(pad, card)}
                </Tile>
              ))}
            </Fragment>
          ))}
        </div>
      )}
      {byCard ? (
        <Tile onClick={() => answer({})}>Nobody</Tile>
      ) : (
        <Tiles label="Who showed a card?">
          {others.map((player) => (
            <Tile
              key={player}
              chosen={reply?.shown_by === player}
              onClick={() => answer({ ...reply, shown_by: player })}
            >
              {ownerName(pad, player)}
            </Tile>
          ))}
          <Tile chosen={reply !== undefined && reply.shown_by === undefined} onClick={() => answer({})}>
            Nobody
          </Tile>
        </Tiles>
      )}
      {reply?.shown_by !== undefined && (
        <Choice
          legend="The card shown"
          className={styles.chips}
          options={[
            { value: unseen, label: "Not seen" },
            ...cards.map((value) => ({ value, label: cardName(pad, value) })),
          ]}
          value={reply.card ?? unseen}
          onChange={(card) => answer({ ...reply, card: card === unseen ? undefined : card })}
        />
      )}
      <Toggle
        label="Asked out of order"
        about={passed && "Mark who passed, then who showed."}
        checked={passed !== undefined}
        onChange={(on) => onChange({ ...draft, passed: on ? [] : undefined })}
      />
      {passed && (
        <Tiles label="Who passed?">
          {others
            .filter((player) => player !== reply?.shown_by)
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
