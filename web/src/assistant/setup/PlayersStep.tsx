import { ArrowUp, UserPlus, X } from "lucide-react";
import type { Pad, Player } from "../../generated/assistant";
import { Button, IconButton } from "../../kit/Button";
import { Choice, TextField, Toggle } from "../../kit/Fields";
import { counted, listOf } from "../../kit/words";
import entry from "../entry/Entry.module.css";
import {
  cardsToDeal,
  dealt,
  fewestPlayers,
  fittedName,
  leftOver,
  mostPlayers,
  movedUp,
  nameOrSeat,
  withNewPlayer,
  withoutPlayer,
} from "./dealing";
import { Edition } from "./Edition";
import styles from "./Setup.module.css";

const onlooker = -1;

type Props = { pad: Pad; onChange: (pad: Pad) => void; onChangeCards: () => void };

export function PlayersStep({ pad, onChange, onChangeCards }: Props) {
  // Turns name cards and players by number, so neither can come or go once there are any.
  const fixed = pad.turns.length > 0;
  const left = leftOver(pad);
  const seats = pad.players.map((player, seat) => ({ player, seat, name: nameOrSeat(player.name, seat) }));
  const sizes = Array.from({ length: cardsToDeal(pad) + 1 }, (_, size) => size);
  const change = (seat: number, player: Player) =>
    onChange({ ...pad, players: pad.players.with(seat, player) });

  return (
    <>
      <ol className={styles.players}>
        {seats.map(({ player, seat, name }) => (
          <li key={seat}>
            <TextField
              hideLabel
              label={`Name of player ${seat + 1}`}
              placeholder={name}
              value={player.name}
              onChange={({ target }) => change(seat, { ...player, name: fittedName(target.value) })}
            />
            <select
              className={entry.select}
              aria-label={`Cards held by ${name}`}
              value={player.cards}
              onChange={({ target }) => change(seat, { ...player, cards: Number(target.value) })}
            >
              {sizes.map((size) => (
                <option key={size} value={size}>
                  {counted(size, "card")}
                </option>
              ))}
            </select>
            <IconButton
              icon={ArrowUp}
              label={`Move ${name} up`}
              disabled={seat === 0}
              onClick={() => onChange(movedUp(pad, seat))}
            />
            {!fixed && (
              <IconButton
                icon={X}
                label={`Remove ${name}`}
                disabled={seats.length <= fewestPlayers}
                onClick={() => onChange(withoutPlayer(pad, seat))}
              />
            )}
          </li>
        ))}
      </ol>
      {!fixed && seats.length < mostPlayers && (
        <Button icon={UserPlus} onClick={() => onChange(withNewPlayer(pad))}>
          Add a player
        </Button>
      )}
      {left < 0 ? (
        <p role="alert" className={styles.wrong}>
          The hands have {counted(-left, "card")} too many: there are {cardsToDeal(pad)} to deal.
        </p>
      ) : (
        (left > 0 || cardsToDeal(pad) % seats.length > 0) && (
          <Toggle
            label="Spare cards lie face up"
            about={left > 0 ? `${counted(left, "card")} dealt to nobody` : "Otherwise some hands are larger"}
            checked={left > 0}
            onChange={(faceUp) => onChange(dealt(pad, faceUp))}
          />
        )
      )}
      <Choice
        legend="Which is you?"
        className={entry.chips}
        options={[
          ...seats.map(({ seat, name }) => ({ value: seat, label: name })),
          { value: onlooker, label: "Just watching" },
        ]}
        value={pad.me ?? onlooker}
        onChange={(me) => onChange({ ...pad, me: me === onlooker ? undefined : me })}
      />
      <Edition pad={pad} onChange={onChange} />
      {!fixed && (
        <div className={styles.box}>
          <p className="muted">
            {listOf(pad.categories.map(({ name, cards }) => `${cards.length} ${name.toLowerCase()}`))}
          </p>
          <Button onClick={onChangeCards}>Change cards</Button>
        </div>
      )}
    </>
  );
}
