import { Bot, Crown, EllipsisVertical, UserPlus } from "lucide-react";
import { useState } from "react";
import { findGame } from "../../games";
import type { Pace, Person } from "../../generated/protocol";
import { Avatar } from "../../kit/Avatar";
import { Button } from "../../kit/Button";
import { Choice } from "../../kit/Fields";
import { capitalised } from "../../kit/words";
import { profile } from "../device";
import { ProfileSheet } from "../ProfileSheet";
import { BotSheet } from "./BotSheet";
import { sitters, useRoom } from "./context";
import { PersonSheet } from "./PersonSheet";
import { joinRequest } from "./remembering";
import styles from "./Seats.module.css";

type RowProps = {
  number?: number;
  avatar: string;
  name: string;
  status: string;
  host?: boolean;
  onOpen?: () => void;
};

function Row({ number, avatar, name, status, host, onOpen }: RowProps) {
  return (
    <li>
      <button type="button" className={styles.row} disabled={!onOpen} onClick={onOpen}>
        <span className={styles.number}>{number}</span>
        <Avatar name={avatar} />
        <span className={styles.who}>
          <b>
            {name} {host && <Crown size={15} role="img" aria-label="(host)" />}
          </b>
          <small className="muted">{status}</small>
        </span>
        {onOpen && <EllipsisVertical size={18} aria-hidden />}
      </button>
    </li>
  );
}

const paces: Pace[] = ["relaxed", "brisk", "instant"];

export function Seats({ readOnly = false }: { readOnly?: boolean }) {
  const { room, catalog, here, hosting, send, request } = useRoom();
  const [open, setOpen] = useState<{ person?: number; bot?: number; joining?: boolean }>({});
  const close = () => setOpen({});
  const mostSeats = catalog.games.find(({ info }) => info.id === room.game)?.info.most_seats ?? 0;
  const watchers = room.people.filter(({ id }) => room.chairs.every(({ members }) => !members.includes(id)));
  const person = room.people.find(({ id }) => id === open.person);

  const personRow = ({ id, name, avatar, here: mine, online }: Person, seat?: number) => {
    const doing = seat === undefined ? "Watching" : room.chairs[seat]?.by_bot && "A bot is playing";
    const where = mine ? "On this device" : online ? "Connected" : "Away";
    const mayManage = hosting || mine || (id === room.host && !online && here.length > 0);
    return (
      <Row
        key={`person ${id}`}
        number={seat === undefined ? undefined : seat + 1}
        {...{ name, avatar }}
        host={id === room.host}
        status={doing ? `${doing} · ${where}` : where}
        onOpen={mayManage ? () => setOpen({ person: id }) : undefined}
      />
    );
  };

  return (
    <section className="stack" aria-label="Players">
      <ul className={styles.seats}>
        {room.chairs.flatMap((chair, seat) =>
          chair.members.length > 0 ? (
            sitters(room, chair).map((sitter) => personRow(sitter, seat))
          ) : (
            <Row
              key={seat}
              number={seat + 1}
              avatar="bot"
              name={chair.bot.name}
              status={`${capitalised(chair.bot.level)} bot`}
              onOpen={hosting ? () => setOpen({ bot: seat }) : undefined}
            />
          ),
        )}
        {watchers.map((watcher) => personRow(watcher))}
      </ul>
      {!readOnly && (
        <div className={styles.add}>
          <Button icon={UserPlus} onClick={() => setOpen({ joining: true })}>
            {here.length > 0 ? "Add a player here" : "Join"}
          </Button>
          {hosting && !room.table && room.chairs.length < mostSeats && !findGame(room.game)?.peopleOnly && (
            <Button icon={Bot} onClick={() => send({ type: "add_seat" })}>
              Add a bot
            </Button>
          )}
        </div>
      )}
      {hosting && room.chairs.some((chair) => chair.by_bot) && (
        <Choice
          legend="Bots’ pace"
          value={room.pace}
          onChange={(pace) => send({ type: "set_pace", pace })}
          options={paces.map((value) => ({ value, label: capitalised(value) }))}
        />
      )}

      {person && <PersonSheet person={person} onClose={close} />}
      {open.bot !== undefined && <BotSheet seat={open.bot} onClose={close} />}
      {open.joining && (
        <ProfileSheet
          title={here.length > 0 ? "Who shares this device?" : "Who is joining?"}
          verb="Join"
          first={here.length > 0 ? null : profile.get()}
          onSubmit={(newcomer) =>
            request(here.length > 0 ? { type: "join", ...newcomer } : joinRequest(room.game, newcomer))
          }
          onClose={close}
        />
      )}
    </section>
  );
}
